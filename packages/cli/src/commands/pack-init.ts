import { readdir, readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { Command } from "commander";
import { jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { printResult } from "../output/text.js";

const TEMPLATE = new URL("../../assets/pack-template/", import.meta.url);
const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][a-z0-9._-]*$/;

export const packInitCommand = new Command("init")
  .summary("start a new pack")
  .description("Write a new pack, with one working scenario to edit, a test and a README.")
  .addHelpText("after", examples("hvcr pack init billiards"))
  .argument("<name>", "the pack's npm name, or the path of its new folder")
  .addOption(jsonOption())
  .action(async (given: string, { json }: { json?: boolean }) => {
    const scoped = given.startsWith("@");
    const name = scoped ? given : basename(resolve(given));
    const dir = scoped ? basename(given) : given;
    if (!PACKAGE_NAME.test(name))
      throw new Error(`"${name}" cannot name an npm package. Use lower-case letters, digits and hyphens.`);
    const [{ writeFolder }, { KIT_VERSION }] = await Promise.all([import("@hvcr/files"), import("@hvcr/scenario-kit")]);
    await writeFolder(dir, async (files) => {
      for (const file of await readdir(TEMPLATE)) {
        const text = await readFile(new URL(file, TEMPLATE), "utf8");
        // The suffix keeps npm, the compiler and the test runner from taking the template for a package of ours.
        await files.write(
          file.replace(/\.template$/, ""),
          text.replaceAll("PACK_NAME", name).replaceAll("KIT_VERSION", KIT_VERSION),
        );
      }
    });
    printResult(
      json,
      { name, dir },
      `The pack ${name} is in ${dir}. Edit its index.ts, then run: hvcr pack check ${dir}`,
    );
  });
