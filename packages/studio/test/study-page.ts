// Importing this starts Chromium for the test file.
import { join } from "node:path";
import { startStudy, studyResults } from "@hvcr/studio";
import type { BrowserContextOptions, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { readLines, scratchPaths } from "../../../test/support.js";
import { useChromium } from "./browser.js";

export const scratch = scratchPaths();
const open = useChromium();

/** Serves a study and opens it. Videos play at eight times their speed. */
export async function visit(dataset: string, query = "", options?: BrowserContextOptions) {
  const out = scratch("people");
  const study = { current: await startStudy(dataset, { out, completionCode: "C0FFEE" }) };
  const { url } = study.current;
  onTestFinished(() => study.current.close());
  const page = await open("about:blank", options);
  await page.context().addInitScript(() => {
    addEventListener("play", ({ target }) => Object.assign(target, { playbackRate: window.speed ?? 8 }), true);
  });
  await page.goto(`${url}/${query}`);
  const people = async () => (await studyResults(dataset, out)).people;
  const whileStopped = async (action: () => Promise<unknown>) => {
    // A video that is still on its way would be cut off, and its question could then not be answered.
    await watched(page);
    await study.current.close();
    await action();
    study.current = await startStudy(dataset, { out, port: Number(new URL(url).port) });
  };
  return { page, url, out, people, whileStopped, rows: () => readLines(join(out, "replies.jsonl")) };
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const atQuestion = (page: Page, number: number) => page.getByText(`Question ${number} of`).waitFor();
export const watched = (page: Page) => page.locator("form input:enabled").first().waitFor();

export async function consent(page: Page): Promise<void> {
  await page.getByLabel("I agree").check();
  await press(page, "Start");
}

/** Consents, and skips the lessons as someone who has done them does. */
export async function begin(page: Page): Promise<void> {
  await consent(page);
  await press(page, "See an example");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes("lesson")) localStorage[key] = 99;
  });
  await page.reload();
  await atQuestion(page, 1);
}

export async function answer(page: Page, number: number, word = "Yes"): Promise<void> {
  await atQuestion(page, number);
  const asked = /“(\w+)”/.exec(await page.locator("legend").textContent());
  await page.getByLabel(asked?.[1] ?? word, { exact: true }).check();
  await press(page, "Next");
}

/** Gives a lesson's right options, and goes on. */
export async function solve(page: Page, ...options: string[]): Promise<void> {
  for (const option of options)
    await page.getByRole(/^(Yes|No)$/.test(option) ? "radio" : "checkbox", { name: option }).check();
  await press(page, "Check");
  await page.getByRole("button", { name: /^(Continue|Begin the study)$/ }).click();
}
