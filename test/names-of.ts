import { describeObject } from "@hvcr/schemas";

/** The ids of a scene's things, by the names that its queries use. */
export const namesOf = ({ objects, scenery }) =>
  Object.fromEntries([
    ...objects.map((each) => [describeObject(each), each.id]),
    ...scenery.map(({ name, id }) => [name, id]),
  ]);
