import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeText } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { resolve as resolveModule } from "import-meta-resolve";

/** The URL of a pack's module, from the path of a `.ts` or `.js` file, a package's folder, or an installed package's name. */
export function resolvePack(specifier: string): string {
  if (specifier.startsWith("file:")) return specifier;
  const path = resolve(specifier);
  if (existsSync(path) && statSync(path).isFile()) return pathToFileURL(path).href;
  const manifest = join(path, "package.json");
  try {
    if (existsSync(manifest)) {
      const { name, exports, main = "index.js" } = JSON.parse(decodeText(readFileSync(manifest), manifest));
      return exports ? resolveModule(name, pathToFileURL(manifest).href) : pathToFileURL(join(path, main)).href;
    }
    const url = resolveModule(specifier, pathToFileURL(join(process.cwd(), "package.json")).href);
    if (url.startsWith("file:") && statSync(new URL(url)).isFile()) return url;
  } catch (cause) {
    if (existsSync(manifest)) throw new InputError(`pack ${specifier}: ${(cause as Error).message}`);
  }
  throw new InputError(
    `pack "${specifier}" is neither a file, a package's folder, nor a package installed in ${process.cwd()}`,
  );
}
