import { group } from "d3-array";

/** Groups by a key that some items lack, such as a pair's id. Those items are left out. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string | undefined): Map<string, T[]> {
  const groups = group(items, keyOf);
  groups.delete(undefined);
  return groups as Map<string, T[]>;
}
