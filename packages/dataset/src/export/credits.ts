import type { FolderWriter } from "@hvcr/files";
import type { Item } from "../item.js";
import { codeSpan } from "./markdown.js";

/** Whose the exported videos are, where they are not the exporter's own. */
export class Credits {
  readonly #lines = new Set<string>();

  add({ footage, release, credit }: Item): void {
    if (footage) this.#lines.add(`Footage from ${codeSpan(footage.source)}, under ${codeSpan(footage.licence)}.`);
    if (credit) this.#lines.add(codeSpan(credit));
    if (release) this.#lines.add("Data published by Zhang, Li, Zhao and Lu at <https://github.com/zhangyx0417/HVCR>.");
  }

  /** In Markdown. */
  get lines(): string[] {
    return [...this.#lines].sort();
  }

  async write(files: FolderWriter): Promise<void> {
    if (this.#lines.size > 0) await files.write("CREDITS.txt", `${this.lines.join("\n")}\n`);
  }
}
