import alea from "alea";

/** A repeatable stream of random choices. Functions take one as an argument; none keeps its own. */
export interface Random {
  /** Uniform in [min, max). */
  between(min: number, max: number): number;
  /** 1 or -1. */
  sign(): 1 | -1;
  pick<T>(choices: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
  /** A separate stream. It depends on this one's seed and on `label`, not on what has been drawn so far. */
  fork(label: string | number): Random;
}

/**
 * @example
 * seeded("late-preemption/7").pick(["cube", "sphere"]);
 */
export function seeded(seed: string): Random {
  const next = alea(seed);
  const below = (count: number): number => Math.floor(next() * count);
  return {
    between: (min, max) => min + (max - min) * next(),
    sign: () => (next() < 0.5 ? -1 : 1),
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0) throw new RangeError("pick: there is nothing to choose from");
      return choices[below(choices.length)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
      }
      return shuffled;
    },
    fork: (label) => seeded(`${seed}/${label}`),
  };
}
