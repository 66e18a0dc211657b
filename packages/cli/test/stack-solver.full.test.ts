import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solverModel } from "@hvcr/baselines/solver";
import { openDataset } from "@hvcr/dataset";
import { loadMedia, readReplies, runEvaluation } from "@hvcr/eval";
import { startStudio } from "@hvcr/studio";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchPaths } from "../../../test/support.js";
import { look, useChromium } from "../../studio/test/browser.js";
import { hvcr, hvcrJson } from "./hvcr.js";

const scratch = scratchPaths();
const data = scratch();
const open = useChromium();

beforeAll(() => hvcrJson("generate", "--preset", "stacks", "--level", "1", "--count", "2", "--out", data), 600_000);

test("the solver answers a stack's set questions, and the audit and the card give its figure", async () => {
  const [run, hub] = [scratch(), scratch()];
  await hvcrJson("eval", data, "--model", "baseline:solver", "--out", run);
  const { solver, toldObserver } = (await hvcrJson("audit", data, "--solver-run", run)).solver.setsByLevel[1];
  expect(toldObserver.total).toBe(solver.total);
  expect(Math.min(solver.accuracy, toldObserver.accuracy)).toBeGreaterThan(0.7);
  await hvcr("export", data, "--format", "huggingface", "--ceiling", run, "--out", hub);
  expect(readFileSync(join(hub, "README.md"), "utf8")).toContain(`baseline:solver, on ${solver.total} set questions`);
}, 300_000);

test("with another video's frames, or only the first frame, it can only guess", async () => {
  const [dataset, swapped, first] = [await openDataset(data), scratch(), scratch()];
  const questions = await dataset.questions();
  await runEvaluation(dataset, solverModel(), {
    out: swapped,
    loadMedia: (_, question, view) =>
      loadMedia(dataset, questions.find(({ videoId }) => videoId !== question.videoId) ?? question, view),
  });
  expect((await hvcrJson("audit", data, "--solver-run", swapped)).solver.setsByLevel[1].solver.accuracy).toBeLessThan(
    0.5,
  );

  await hvcrJson("eval", data, "--model", "baseline:solver", "--only-frame", "first", "--out", first);
  const answered = (await readReplies(first)).replies.filter(({ reply }) => reply);
  expect(new Set(answered.map(({ confidence }) => confidence))).toEqual(new Set([0.5]));
}, 300_000);

test("the studio outlines the fitted blocks, and plays what the solver imagined beside the truth", async () => {
  const studio = await startStudio(data);
  onTestFinished(() => studio.close());
  const page = await open(studio.url);
  await page.locator("a.card").first().click();
  const panel = page.getByRole("region", { name: "Solver" });
  await panel.getByRole("button", { name: "Ask the solver" }).click();
  await panel.getByText(/It gets \d+ of \d+ questions right/).waitFor({ timeout: 120_000 });
  expect(await panel.locator("polygon").count()).toBeGreaterThan(20);
  const saving = await panel.locator("option", { hasText: "which blocks" }).first().getAttribute("value");
  await panel.getByLabel("Question").selectOption(saving);
  expect(await panel.locator(".worlds button").first().textContent()).toMatch(/taken away\. .*block.* falls?\.$/);
  await panel.locator("canvas[aria-busy=false]").nth(1).waitFor({ timeout: 120_000 });
  expect(await panel.locator("figcaption .name").allTextContents()).toEqual(["What the solver imagined", "The truth"]);
  expect(await panel.getByRole("alert").count()).toBe(0);
  await look(page, "stack-solver");
}, 300_000);
