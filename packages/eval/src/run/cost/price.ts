import type { Reply } from "@hvcr/schemas";
import { sum } from "d3-array";

/** What a million tokens cost, in the user's currency. Tokens of reasoning count as output. */
export interface Price {
  /** @minimum 0 */
  input: number;
  /** @minimum 0 */
  output: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** A reply or a row, which may record its tokens. */
export type Metered = Partial<Usage> | Reply;

export function usageOf(rows: readonly Metered[]): Usage {
  const total = (field: keyof Usage): number => sum(rows, (row) => Number(row[field]));
  return { inputTokens: total("inputTokens"), outputTokens: total("outputTokens") };
}

export function costOf({ inputTokens, outputTokens }: Usage, price: Price): number {
  return (inputTokens * price.input + outputTokens * price.output) / 1e6;
}
