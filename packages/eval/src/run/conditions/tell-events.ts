import type { ItemEvent } from "@hvcr/dataset";
import { describeObject, type ObjectId, type Trajectory } from "@hvcr/schemas";
import { groupBy } from "../../group-by.js";

/** Only what happened. "Is heading for" is there because it is all that tells a threat from a near miss. */
const PREDICATES: Readonly<Record<string, string>> = {
  still: "is at rest",
  moving: "is moving",
  starts: "starts to move",
  stops: "comes to rest",
  topples: "falls over",
  collision: "collides with",
  "moves-toward": "is heading for",
};

const SCENERY_PREDICATES = { wall: "hits", ramp: "touches", screen: "passes", gate: "enters", region: "enters" };

/**
 * What happens in a video, with a line for each moment. Objects are numbered by their roles, so the sentences of one
 * moment are sorted by their words, and a collision names its objects in the order of the alphabet.
 */
export function tellEvents(events: readonly ItemEvent[], trajectory: Trajectory): string {
  const names = namesOf(trajectory);
  const nameOf = (id: ObjectId): string => names.get(id) as string;
  const motions = events.flatMap(({ type, objects, frame }) => {
    const [subject, other] = type === "collision" ? objects.map(nameOf).sort() : objects.map(nameOf);
    const predicate = PREDICATES[type];
    return predicate ? { frame, isContact: type === "collision", words: [subject, predicate, other] } : [];
  });
  const contacts = trajectory.sceneryContacts.flatMap(({ object, scenery, frame }) => {
    const piece = trajectory.scenery.find(({ id }) => id === scenery);
    if (!piece) return [];
    const words = [nameOf(object), SCENERY_PREDICATES[piece.kind], piece.name ?? `a ${piece.kind}`];
    return { frame, isContact: true, words };
  });
  const sentences = [...motions, ...contacts]
    .map(({ words, ...event }) => ({ ...event, text: words.filter(Boolean).join(" ") }))
    .sort((a, b) => a.frame - b.frame || Number(b.isContact) - Number(a.isContact) || (a.text < b.text ? -1 : 1));
  const lines = [...groupBy(sentences, ({ frame }) => (frame / trajectory.fps).toFixed(2))].map(
    ([time, moment]) => `At ${time} s: ${moment.map(({ text }) => text).join("; ")}.`,
  );
  return ["This is a true account of the video. It lists every collision.", ...lines].join("\n");
}

/** Props that no question names, such as the middle dominoes of a row, may look alike. They are numbered. */
function namesOf({ objects }: Trajectory): Map<ObjectId, string> {
  return new Map(
    [...groupBy(objects, describeObject)].flatMap(([name, alike]) =>
      alike.map(({ id }, place) => [id, alike.length > 1 ? `${name} (no. ${place + 1})` : name] as const),
    ),
  );
}
