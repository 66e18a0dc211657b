import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkEmptyFolder, readJson, WORK_FOLDER } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { MANIFEST_FILE } from "./layout.js";
import type { Recipe } from "./manifest.js";
import { parseManifest } from "./parse.js";
import { canonicalRecipe, recipeDifferences } from "./recipe.js";

/** An unfinished dataset's manifest, which lists no files yet. */
export const DRAFT_MANIFEST = `${WORK_FOLDER}/${MANIFEST_FILE}`;

/** Refuses a folder unless it is absent, empty, or a dataset of this recipe, finished or not. It writes nothing. */
export async function checkOutputFolder(dir: string, recipe: Recipe): Promise<void> {
  const file = [MANIFEST_FILE, DRAFT_MANIFEST].map((path) => join(dir, path)).find((path) => existsSync(path));
  if (file === undefined) return checkEmptyFolder(dir);
  const earlier = await readJson(file)
    .then((value) => parseManifest(value, file))
    .catch((error: Error) => {
      throw new InputError(
        `${dir} holds something that cannot be continued (${error.message}). Choose an empty folder.`,
      );
    });
  const differences = recipeDifferences(canonicalRecipe(earlier), recipe);
  if (differences.length > 0) {
    throw new InputError(`${dir} holds another dataset: ${differences.join("; ")}. Choose an empty folder.`);
  }
}
