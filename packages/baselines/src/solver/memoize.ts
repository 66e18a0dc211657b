/** Remembers a function's result for each list of names. */
export function memoize<Result>(make: (names: string[]) => Result): (names: string[]) => Result {
  const made = new Map<string, Result>();
  return (names) => {
    const result = made.get(names.join()) ?? make(names);
    made.set(names.join(), result);
    return result;
  };
}
