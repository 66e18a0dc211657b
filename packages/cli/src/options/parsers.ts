import { InvalidArgumentError } from "commander";

/** An option parser for a whole number within limits. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** An option parser for a sum of money. */
export function amount(text: string): number {
  if (/^\d*\.?\d+$/.test(text.trim()) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 12.50.");
}

/** An option parser for names, separated by commas or given by repeating the option. */
export function nameList(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.includes("")) throw new InvalidArgumentError("A name is empty.");
  return [...earlier, ...names];
}

/** An option parser for `WIDTHxHEIGHT`. The packages that use a size check its limits. */
export function size(text: string): { width: number; height: number } {
  const match = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new InvalidArgumentError("Write it as WIDTHxHEIGHT, such as 960x540.");
  return { width: Number(match[1]), height: Number(match[2]) };
}

const MAX_SHARDS = 100_000;

/** An option parser for `i/n`. */
export function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Write it as i/n, with i from 1 to n, such as 2/8.");
  if (count > MAX_SHARDS) throw new InvalidArgumentError(`A run has at most ${MAX_SHARDS} shards.`);
  return { index, count };
}

/** An option parser that refuses a second use, which would otherwise replace the first without a word. */
export function single(advice = ""): (text: string, earlier?: string) => string {
  return (text, earlier) => {
    if (earlier === undefined || earlier === text) return text;
    throw new InvalidArgumentError(`The option takes one value, and was already given "${earlier}". ${advice}`.trim());
  };
}

/** An option parser that collects each use of the option. */
export function repeatable(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
