/**
 * Every subset of some items, each in the items' order. The empty one comes first, and the whole set last.
 *
 * @example
 * subsetsOf(["a", "b"]); // [[], ["a"], ["b"], ["a", "b"]]
 */
export function subsetsOf<T>(items: readonly T[]): T[][] {
  return Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_, at) => bits & (1 << at)));
}
