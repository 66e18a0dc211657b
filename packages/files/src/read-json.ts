import { InputError } from "@hvcr/schemas";
import { readText } from "./read-text.js";

export async function readJson(file: string, maxMegabytes?: number): Promise<unknown> {
  return parseJson(await readText(file, maxMegabytes), file);
}

export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source}: not valid JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}
