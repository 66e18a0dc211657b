import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DatasetWriter, openDataset, videoPath } from "@hvcr/dataset";
import { buildReport } from "@hvcr/eval";
import { studyResults, withdrawParticipant } from "@hvcr/studio";
import { beforeAll, expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { ROOT } from "../../../test/support.js";
import { delay, look, loseResponses, PHONE, secondTab } from "./browser.js";
import { answer, atQuestion, begin, consent, press, scratch, solve, visit, watched } from "./study-page.js";

const [drawn, real] = [scratch(), scratch()];
const ANSWERS = "**/api/answers";

/** Two copies of a stored video, with two yes/no questions each. */
async function writeDataset(dir: string, fields: object, window?: object): Promise<void> {
  const stored = await openDataset(join(ROOT, "test/fixtures/format-1/dataset"));
  const item = await stored.item(stored.videoIds[0]);
  const questions = await stored.questions();
  const writer = await DatasetWriter.open(dir, { options: {}, versions: {} });
  for (const [videoId, type] of Object.entries({ one: "necessary_cause", two: "sufficient_cause" })) {
    const names = { ...fields, videoId, video: videoPath(videoId) };
    await writer.add({
      item: { ...item, ...names },
      questions: questions.filter((q) => q.type === type).map((q) => ({ ...q, ...names, window })),
      trajectory: await stored.trajectory(item.videoId),
      video: { file: stored.resolve(item.video) },
    });
  }
  await writer.finish();
}
beforeAll(async () => {
  await writeDataset(drawn, {});
  await writeDataset(real, { split: "realistic" }, { start: 1, end: 2 });
});

test("learn, practise, answer from the keyboard with a reload midway, and appear in a report", async () => {
  const { page, out, rows } = await visit(drawn, "?PROLIFIC_PID=5f3a&STUDY_ID=1");
  await page.getByText(/It takes about \d+ minutes/).waitFor();
  expect(await page.getByText("road crashes").count()).toBe(0);
  await page.getByLabel("I agree").check();
  await page.getByRole("button", { name: "Start" }).dblclick();
  await page.getByText("Metal is shiny").waitFor();
  await look(page, "instructions");
  await press(page, "See an example");
  await page.locator("button:focus").waitFor();
  await look(page, "example");
  await press(page, "Continue");
  for (const [word, verdict] of Object.entries({ No: "Not quite.", Yes: "Right." })) {
    await page.getByLabel(word, { exact: true }).check();
    await press(page, "Check");
    await page.getByText(verdict).waitFor();
  }
  await press(page, "Continue");
  for (const word of ["No", "No", "Yes"]) await solve(page, word);

  for (let step = 1; step <= 7; step++) {
    if (step === 2) await atQuestion(page, 2).then(() => page.reload());
    await atQuestion(page, step);
    await page.locator("input:focus").waitFor();
    if ((await page.locator("legend").textContent()).includes("“No”")) await page.keyboard.press("ArrowDown");
    else await page.keyboard.press("Space");
    if (step === 1) {
      await press(page, "Play from the start");
      await page.getByText("Instructions").click();
      await page.getByText("Metal is shiny").waitFor();
      await look(page, "question");
      await page.locator("form input").first().focus();
    }
    await page.keyboard.press("Enter");
  }
  await page.getByText("C0FFEE").waitFor();
  expect(await page.getByRole("link", { name: "Prolific" }).getAttribute("href")).toBe(
    "https://app.prolific.com/submissions/complete?cc=C0FFEE",
  );
  await look(page, "finished");
  expect(rows()).toHaveLength(4);
  expect(rows()[0]).toMatchObject({ participant: "5f3a", reply: "Answer: A END", plays: 2 });

  const report = scratch("report.html");
  writeFileSync(report, await buildReport([out]));
  await page.goto(pathToFileURL(report).href);
  expect(await page.getByText("human").count()).toBeGreaterThan(0);
});

test("real footage comes with a warning, can be declined, and has its window marked and replayed", async () => {
  const { page, people } = await visit(real);
  await page.getByText("road crashes").waitFor();
  await look(page, "consent");
  await press(page, "Decline");
  await page.getByText("Nothing about you has been recorded").waitFor();
  expect(await people()).toEqual([]);
  await press(page, "Read the consent form again");
  await begin(page);
  expect(await page.locator("details").textContent()).not.toContain("Metal is shiny");
  await watched(page);
  await page.evaluate("window.speed = 1");
  await press(page, "Replay 1 to 2 s");
  await page.waitForFunction(() => {
    const { paused, currentTime, ended } = document.querySelector("video");
    return paused && currentTime >= 2 && !ended;
  });
  await page.getByRole("img", { name: "about 1 to 2 seconds" }).waitFor();
  await look(page, "window");
});

test("a study of falling blocks teaches its own rules and set questions, and fits 17 options on a phone", async () => {
  const colors = "gray red blue green brown cyan purple yellow orange pink white black tan teal navy lime".split(" ");
  const falls = (color: string) => ({ variable: color, happens: true, condition: { kind: "falls", object: color } });
  const set = question("v0-1", {
    ...{ type: "counterfactual_reasoning", format: "multi_choice", basis: "simulated", answer: ["B", "P"] },
    question: "Without the red ball, which blocks would have ended on the floor?",
    options: [...colors.map((color) => `The ${color} block.`), "None of them."],
    query: {
      type: "counterfactual_reasoning",
      outcome: falls("red"),
      options: [...colors.map((color) => [falls(color)]), null],
      worlds: [],
    },
  });
  const { dir } = await smallDataset(scratch(), [set]);
  const { page, out } = await visit(dir);
  await consent(page);
  await page.getByText("A block ends on the floor if").waitFor();
  expect(await page.locator(".instructions").textContent()).not.toMatch(/metal|rubber|bolted|slider/i);
  await press(page, "See an example");
  await press(page, "Continue");
  const ticked = () => page.locator("label:has(:checked)").allTextContents();
  for (const option of ["purple", "None of"]) await page.getByLabel(option).check();
  expect(await ticked()).toEqual(["None of them."]);
  await press(page, "Check");
  await page.getByText("Not quite.").waitFor();
  await look(page, "set-practice");
  for (const options of [["green", "yellow"], ["None"], ["red ball"]]) await solve(page, ...options);

  for (const option of ["lime", "red block"]) await page.getByLabel(option).check();
  await look(page, "set-question");
  await page.setViewportSize(PHONE);
  await page.locator("footer").scrollIntoViewIfNeeded();
  for (const part of ["video", ".options"])
    expect((await page.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(0);
  await press(page, "Next");
  for (const number of [2, 3, 4]) await answer(page, number);
  await page.getByText("Thank you").waitFor();
  expect((await studyResults(dir, out)).rows).toContainEqual(expect.objectContaining({ key: "sets", accuracy: 1 }));
});

test("a video can be paused but not skipped, then rests where it shows what is named, and can be dragged", async () => {
  const { page, rows } = await visit(drawn);
  await page.addInitScript("window.speed = 0.5");
  await begin(page);
  const video = () => page.$eval("video", ({ paused, currentTime }) => ({ paused, currentTime }));
  const clock = page.getByLabel("Moment in the video");
  await page.waitForFunction(() => document.querySelector("video").currentTime > 0);
  await press(page, "Pause");
  expect([(await video()).paused, await clock.isEnabled()]).toEqual([true, false]);
  await page.evaluate("window.speed = 8");
  await press(page, "Play");
  await watched(page);
  await page.getByRole("timer").getByText("0.0 s").waitFor();
  await clock.click();
  expect(await video()).toEqual({ paused: true, currentTime: expect.closeTo(2.5, 0) });
  await press(page, "Play");
  await answer(page, 1);
  await atQuestion(page, 2);
  expect(rows()).toMatchObject([{ plays: 1 }]);
});

test("an id with a full stop is taken, a refused one gets the reason, and a withdrawn person is told so", async () => {
  const { page, url, out, people, whileStopped } = await visit(drawn, "?participant=jane%20doe");
  await page.getByText("has a space").waitFor();
  await page.goto(`${url}/?PROLIFIC_PID={{%PROLIFIC_PID%}}`);
  await page.getByText("placeholder that was never filled in").waitFor();
  expect(await page.getByRole("button").count()).toBe(0);
  await page.goto(`${url}/?participant=jane.doe`);
  await begin(page);
  await whileStopped(() => withdrawParticipant(drawn, out, "jane.doe"));
  await answer(page, 1);
  await page.getByText("You have been withdrawn").waitFor();
  expect([await page.getByText("Next").count(), await people()]).toEqual([0, []]);
});

test("an answer that is changed after a lost response is the one that counts", async () => {
  const { page, rows } = await visit(drawn);
  await begin(page);
  await loseResponses(page, ANSWERS);
  await answer(page, 1, "Yes");
  await page.getByText("may not be saved yet").waitFor();
  await page.unroute(ANSWERS);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await answer(page, 1, "No");
  await atQuestion(page, 2);
  expect(rows().map(({ reply }) => reply)).toEqual(["Answer: B END"]);
});

test("a tab that is one question behind cannot replace that answer, even on a second try", async () => {
  const { page, rows } = await visit(drawn);
  await begin(page);
  const tab = await secondTab(page);
  await page.route("**/api/**", (route) => route.abort());
  await answer(page, 1, "No");
  await page.getByText("may not be saved yet").waitFor();
  await answer(tab, 1, "Yes");
  await atQuestion(tab, 2);
  await page.unroute("**/api/**");
  await press(page, "Next");
  await page.getByText("that answer stands").waitFor();
  expect(rows().map(({ reply }) => reply)).toEqual(["Answer: A END"]);
});

test("Back undoes “I am someone else”", async () => {
  const { page } = await visit(drawn);
  page.on("dialog", (dialog) => dialog.accept());
  await begin(page);
  await press(page, "I am someone else");
  await page.getByLabel("I agree").waitFor();
  await page.goBack();
  await atQuestion(page, 1);
});

test("a tab that has fallen behind says so, and changes nothing", async () => {
  const { page, rows } = await visit(drawn);
  await begin(page);
  const tab = await secondTab(page);
  for (const number of [1, 2]) await answer(tab, number, "Yes");
  await atQuestion(tab, 3);
  await answer(page, 1, "No");
  await page.getByText("already answered that question in another tab").waitFor();
  await atQuestion(page, 3);
  expect(rows().map(({ reply }) => reply)).toEqual(["Answer: A END", "Answer: A END"]);
});

test("without a Prolific id, opening the link again continues, unless it is someone else", async () => {
  const { page, url, people } = await visit(drawn);
  await begin(page);
  await answer(page, 1);
  await atQuestion(page, 2);
  expect(page.url()).toBe(`${url}/`);
  await page.goto(url);
  await atQuestion(page, 2);
  expect(await people()).toHaveLength(1);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "I am someone else");
  await begin(page);
  expect(await people()).toHaveLength(2);
});

test("on a phone a new video is in view, waits while it is not, and says when it or a save is slow", async () => {
  const { page } = await visit(drawn);
  await page.setViewportSize({ ...PHONE, height: 400 });
  await begin(page);
  for (const number of [1, 2]) await answer(page, number);
  await atQuestion(page, 3);
  await watched(page);
  const [save, video] = [await delay(page, ANSWERS), await delay(page, "**/videos/*")];
  await answer(page, 3);
  await page.getByText("Saving…").waitFor();
  save();
  await atQuestion(page, 4);
  await page.getByText("Loading the video…").waitFor();
  expect(await page.evaluate("scrollY")).toBe(0);
  await look(page, "loading");

  await page.setViewportSize({ ...PHONE, height: 300 });
  await page.locator("footer").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector("video").paused);
  video();
  await page.getByText("Loading the video…").waitFor({ state: "detached" });
  expect(await page.$eval("video", ({ paused, currentTime }) => [paused, currentTime])).toEqual([true, 0]);
  expect(await page.locator("form input").first().isDisabled()).toBe(true);
  await page.evaluate("scrollTo(0, 0)");
  await answer(page, 4);
  await atQuestion(page, 5);
});
