import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { sha256 } from "./sha256.js";

const CODE = /\.[cm]?[jt]sx?$/;
/** Matching a comment too can only add a file, so the source needs no parsing. */
const OWN_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`]([.#][^"'`\n]*)["'`]/g;
const DATA_FILE = /["'`]([^"'`\n\0]{1,200}\.(?:json[l5c]?|ya?ml|toml|[ct]sv|txt))["'`]/g;

export interface SourceHashOptions {
  /** Also covers the data files that the code names, from its own folder. Off for code that may write such files. */
  data?: boolean;
}

/**
 * One hash of a module and of every file of its own that it imports, however deeply, so that work is never resumed
 * across an edit. Installed packages are not followed. It does not depend on where the files lie, or on line ends.
 */
export function sourceHash(entry: string, { data = false }: SourceHashOptions = {}): string {
  const files = new Set([resolve(entry)]);
  const sources: string[] = [];
  for (const file of files) {
    const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
    sources.push(source);
    if (!CODE.test(file)) continue;
    const named = [...source.matchAll(OWN_IMPORT), ...(data ? source.matchAll(DATA_FILE) : [])];
    for (const [, specifier = ""] of named) {
      const found = candidates(specifier, file).find(isFile);
      if (found) files.add(found);
    }
  }
  return sha256(sources.join("\0"));
}

/** In TypeScript, "./a.js" may mean a.ts. CommonJS and TypeScript may leave out an extension or "/index". */
function candidates(specifier: string, importer: string): string[] {
  if (specifier.startsWith("#")) {
    try {
      return [createRequire(importer).resolve(specifier)];
    } catch {
      return [];
    }
  }
  const path = resolve(dirname(importer), specifier);
  const endings = [".ts", ".js", ".json", "/index.ts", "/index.js"];
  const typeScript = /\.[cm]?ts$/.test(importer) ? [path.replace(/\.([cm]?)js$/, ".$1ts")] : [];
  return [...typeScript, path, ...endings.map((ending) => path + ending)];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
