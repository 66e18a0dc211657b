import { DatasetWriter } from "./dataset-writer.js";
import type { Recipe } from "./manifest.js";

/**
 * Opens a {@link DatasetWriter}, lets `fill` add videos, and finishes the dataset. If `fill` fails, what it added is kept
 * for the next call with this recipe.
 *
 * @example
 * await writeDataset("out/mine", { options: {}, versions: {} }, async (writer) => {
 *   for (const videoId of videoIds) if (!writer.has(videoId)) await writer.add(await make(videoId));
 * });
 */
export async function writeDataset<T>(
  dir: string,
  recipe: Recipe,
  fill: (writer: DatasetWriter) => Promise<T>,
): Promise<T> {
  const writer = await DatasetWriter.open(dir, recipe);
  try {
    const result = await fill(writer);
    await writer.finish();
    return result;
  } finally {
    await writer.close();
  }
}
