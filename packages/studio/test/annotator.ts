// Importing this starts Chromium for the test file.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startStudio } from "@hvcr/studio";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { ROOT, scratchPaths } from "../../../test/support.js";
import { useChromium } from "./browser.js";

export const scratch = scratchPaths();
export const open = useChromium();
export const SLOW = { timeout: 30_000 };
/** As the released studio's users have it. */
export const FORMAT_1 = readFileSync(join(ROOT, "test/fixtures/format-1/annotations/two-cylinders.yaml"), "utf8");

export async function serve(files: Record<string, string>) {
  const dir = scratch();
  mkdirSync(dir);
  cpSync(join(ROOT, "examples/annotations/two-cylinders.mp4"), join(dir, "two-cylinders.mp4"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  const { url, close } = await startStudio(dir);
  onTestFinished(close);
  return { dir, url };
}

/** The editor, open on a file with this text. */
export async function editing(text = FORMAT_1) {
  const { dir, url } = await serve({ "a.yaml": text });
  const page = await open(`${url}/#annotation=a.yaml`);
  page.on("dialog", (dialog) => dialog.accept());
  await says(page, "Saved");
  const file = join(dir, "a.yaml");
  const onDisk = () => readFileSync(file, "utf8");
  const changeOnDisk = (from: string, to: string) => writeFileSync(file, onDisk().replace(from, to));
  return { dir, page, file, onDisk, changeOnDisk };
}

export const says = (page: Page, text: string) => page.getByText(text, { exact: true }).first().waitFor();
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, role: string, label: string) =>
  page.getByRole("group", { name: new RegExp(`^${role} `) }).getByLabel(label, { exact: true });
export const shows = (page: Page, label: string, value: string) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).inputValue(), SLOW).toBe(value);

export async function save(page: Page): Promise<void> {
  await button(page, "Save").click();
  await says(page, "Saved");
}
