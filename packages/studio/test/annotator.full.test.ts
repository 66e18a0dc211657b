import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDataset } from "@hvcr/dataset";
import { buildAnnotations, checkAnnotations } from "@hvcr/real-video-annotations";
import { startStudio } from "@hvcr/studio";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { grayClip } from "../../../test/small-dataset.js";
import { ROOT, run, scratchPaths } from "../../../test/support.js";
import { look, loseResponses, PHONE, secondTab, useChromium } from "./browser.js";

const scratch = scratchPaths();
const open = useChromium();
const SLOW = { timeout: 30_000 };
/** As the released studio's users have it. */
const FORMAT_1 = readFileSync(join(ROOT, "test/fixtures/format-1/annotations/two-cylinders.yaml"), "utf8");

async function serve(files: Record<string, string>) {
  const dir = scratch();
  mkdirSync(dir);
  cpSync(join(ROOT, "examples/annotations/two-cylinders.mp4"), join(dir, "two-cylinders.mp4"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  const { url, close } = await startStudio(dir);
  onTestFinished(close);
  return { dir, url };
}

/** The editor, open on a file with this text. */
async function editing(text = FORMAT_1) {
  const { dir, url } = await serve({ "a.yaml": text });
  const page = await open(`${url}/#annotation=a.yaml`);
  page.on("dialog", (dialog) => dialog.accept());
  await says(page, "Saved");
  const file = join(dir, "a.yaml");
  const onDisk = () => readFileSync(file, "utf8");
  const changeOnDisk = (from: string, to: string) => writeFileSync(file, onDisk().replace(from, to));
  return { dir, page, file, onDisk, changeOnDisk };
}

const says = (page: Page, text: string) => page.getByText(text, { exact: true }).first().waitFor();
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const field = (page: Page, role: string, label: string) =>
  page.getByRole("group", { name: new RegExp(`^${role} `) }).getByLabel(label, { exact: true });
const shows = (page: Page, label: string, value: string) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).inputValue(), SLOW).toBe(value);

async function save(page: Page): Promise<void> {
  await button(page, "Save").click();
  await says(page, "Saved");
}

test("a clip is annotated from nothing, with mistakes marked at their fields", async () => {
  const { dir, url } = await serve({});
  const page = await open(url);
  await button(page, /New annotation/).dblclick();
  await page.getByLabel("Source").fill("Our own renderer");
  await page.getByLabel("Licence").fill("MIT");
  for (const entity of ["the green cylinder", "the gray cylinder", "the cube"]) {
    await page.getByLabel("New entity").fill(entity);
    await page.keyboard.press("Enter");
  }
  for (const [role, who, does, frame] of [
    ["First", "the green cylinder", "Hit {cube}", "25"],
    ["Outcome", "the cube", "slid away", "25"],
    ["Backup", "the gray cylinder", "arrive", "25"],
  ]) {
    await field(page, role, "Who").selectOption({ label: who });
    await field(page, role, "Does").fill(does);
    await page.getByLabel("Frame", { exact: true }).fill(frame);
    await field(page, role, "Time: here").click();
  }
  await says(page, "2 to fix");
  await button(page, "2 to fix").click();
  expect(await page.locator("[aria-invalid=true]:focus").inputValue()).toBe("slid away");
  expect(await field(page, "Backup", "Time").getAttribute("aria-invalid")).toBe("true");
  await look(page, "editor-mistakes");
  await field(page, "Outcome", "Does").fill("slide away");
  await field(page, "Backup", "Time").fill("");
  await field(page, "Backup", "Time").pressSequentially("2.05");
  await says(page, "All checks pass.");
  await save(page);
  await look(page, "editor");

  expect(readdirSync(dir).filter((name) => name.endsWith(".yaml"))).toEqual(["two-cylinders.yaml"]);
  const text = readFileSync(join(dir, "two-cylinders.yaml"), "utf8");
  expect(text).toMatch(/time: 1\n[\s\S]*time: 1\n[\s\S]*time: 2.05\n/);
  expect(text).not.toContain("draft");
  expect(await checkAnnotations(dir)).toMatchObject({ annotations: 1, problems: [], drafts: [] });
});

test("an untouched file is saved, whatever its order or gaps, and shows later edits on disk", async () => {
  const { page, changeOnDisk } = await editing("scenario: switch\nnotes:\nformatVersion: 1\nclip: { licence: MIT }\n");
  changeOnDisk("MIT", "CC0");
  await page.reload();
  await shows(page, "Licence", "CC0");
  await says(page, "Saved");
});

test("changing one time is a one-line diff, and a double click is no conflict", async () => {
  const text = FORMAT_1.replace(/^ +/gm, "$&$&")
    .replace("clip:", "notes: # to come\nclip:")
    .replace("time: 1\n", "time: &contact 1\n")
    .replace("time: 1\n", "time: *contact\n")
    .replaceAll("\n", "\r\n");
  const { page, onDisk } = await editing(text);
  await field(page, "Backup", "Time").fill("2.8");
  await button(page, "Save").dblclick();
  await says(page, "Saved");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(onDisk()).toBe(text.replace("2.7", "2.8"));

  await field(page, "First", "Time").fill("0.9");
  await save(page);
  await page.reload();
  expect(await field(page, "Outcome", "Time").inputValue()).toBe("1");
});

test("Space plays the clip, and does not mark the time again", async () => {
  const { page } = await editing();
  await page.getByLabel("Frame", { exact: true }).fill("70");
  await field(page, "Backup", "Time: here").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  expect(await field(page, "Backup", "Time").inputValue()).toBe("2.8");
});

test("changes on disk are merged, and a conflict is decided field by field, even after a reload", async () => {
  const { page, onDisk, changeOnDisk } = await editing();
  await page.getByLabel("Licence").fill("CC0");
  changeOnDisk("time: 2.7", "time: 2.9 # looked again");
  await save(page);
  expect(onDisk()).toBe(FORMAT_1.replace("MIT", "CC0").replace("2.7", "2.9 # looked again"));

  await page.getByLabel("Licence").fill("My licence");
  await field(page, "Backup", "Time").fill("3");
  changeOnDisk("CC0", "Their licence");
  changeOnDisk("2.9", "3.1");
  await button(page, "Save").click();
  await button(page, "Mine: 3").waitFor();
  await page.reload();
  await button(page, "Mine: 3").waitFor();
  await look(page, "editor-conflict");
  expect(await button(page, "Save").isDisabled()).toBe(true);
  await button(page, "The file's: Their licence").click();
  await button(page, "Mine: 3").click();
  await save(page);
  expect(onDisk()).toBe(FORMAT_1.replace("MIT", "Their licence").replace("2.7", "3 # looked again"));
});

test("work is saved as a copy when its file conflicts, and under its own name when its file has gone", async () => {
  const { dir, page, onDisk, changeOnDisk } = await editing();
  const copy = join(dir, "a-2.yaml");
  await page.getByLabel("Licence").fill("Mine");
  changeOnDisk("MIT", "Theirs");
  await button(page, "Save").click();
  await button(page, "Save a copy").click();
  await says(page, "a-2.yaml");
  expect([onDisk(), readFileSync(copy, "utf8")].map((text) => /licence: (.*)/.exec(text)[1])).toEqual([
    "Theirs",
    "Mine",
  ]);

  await page.getByLabel("Licence").fill("Later");
  rmSync(copy);
  await page.reload();
  await button(page, "Save a copy").click();
  await says(page, "Saved");
  expect(readFileSync(copy, "utf8")).toContain("licence: Later");
});

test("unsaved work outlasts Back and the tab, which warns before it closes, and two tabs share it", async () => {
  const { page, onDisk } = await editing();
  await page.getByLabel("Licence").fill("CC0");
  await page.getByRole("link", { name: "Annotate" }).click();
  await says(page, "unsaved changes");
  await page.goBack();
  const tab = await secondTab(page);
  await tab.getByLabel("Source").fill("A second tab");
  await shows(page, "Source", "A second tab");

  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe("beforeunload");
  const third = await secondTab(tab);
  await save(third);
  await says(tab, "Saved");
  await shows(tab, "Licence", "CC0");
  expect(onDisk()).toMatch(/source: A second tab\n +licence: CC0/);
});

test("an entity that is typed but not yet added outlasts a reload, and is added once", async () => {
  const { page } = await editing();
  const label = "New entity, as questions should name it";
  await page.getByLabel(label).fill("the white van");
  await page.reload();
  await shows(page, label, "the white van");
  await button(page, "Add").click();
  await page.reload();
  await shows(page, "{white-van}", "the white van");
  await shows(page, label, "");
});

test("a browser that refuses to store anything can still annotate", async () => {
  const { page, onDisk } = await editing();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await page.getByLabel("Licence").fill("CC0");
  await page.getByRole("link", { name: "Annotate" }).click();
  await says(page, "unsaved changes");
  await page.goBack();
  await save(page);
  expect(onDisk()).toContain("licence: CC0");
});

test.each(["MIT", "CC BY"])("a field that is set to %s after a lost response is saved so", async (licence) => {
  const { page, onDisk } = await editing();
  await loseResponses(page, "**/api/annotation");
  await page.getByLabel("Licence").fill("CC0");
  await button(page, "Save").click();
  await page.getByText("The server cannot be reached").first().waitFor();
  await page.unroute("**/api/annotation");
  await page.getByLabel("Licence").fill(licence);
  await says(page, "Not saved yet");
  await save(page);
  expect(onDisk()).toBe(FORMAT_1.replace("MIT", licence));
});

test("Delete warns of changes that the trash would not hold", async () => {
  const { page } = await editing();
  await page.getByLabel("Licence").fill("CC0");
  await page.getByRole("link", { name: "Annotate" }).click();
  const [question] = await Promise.all([page.waitForEvent("dialog"), button(page, "Delete a.yaml").click()]);
  expect(question.message()).toContain("unsaved changes will be lost");
});

test("on a phone, neither the player nor the save bar hides what has the focus", async () => {
  const { page } = await editing();
  await page.setViewportSize(PHONE);
  await button(page, "Play").waitFor();
  await page.getByLabel("Source").focus();
  for (const key of [...Array(20).fill("Tab"), ...Array(20).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    await page.waitForFunction(() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }
});

test("a cut network, or a lost response, loses nothing and is no conflict", async () => {
  const { page, onDisk } = await editing();
  await page.context().setOffline(true);
  await page.getByLabel("Licence").fill("CC0");
  await button(page, "Save").click();
  await page.getByText("Your changes are kept in this browser").waitFor();
  await look(page, "editor-offline");
  await page.context().setOffline(false);

  await loseResponses(page, "**/api/annotation");
  await button(page, "Save").click();
  await expect.poll(onDisk, SLOW).toContain("CC0");
  await page.getByLabel("Source").fill("Typed meanwhile");
  await page.unrouteAll({ behavior: "wait" });
  await save(page);
  expect(onDisk()).toMatch(/source: Typed meanwhile\n +licence: CC0/);
});

test("another structure's events block nothing, and going back restores the file", async () => {
  const { page, onDisk } = await editing();
  await page.getByLabel("Structure").selectOption("switch");
  await field(page, "Taken result", "Does").fill("ran");
  await page.getByLabel("Structure").selectOption("late-preemption");
  await says(page, "All checks pass.");
  await button(page, "Remove the event takenResult").click();
  await says(page, "Saved");
  expect(onDisk()).toBe(FORMAT_1);
});

test("a noun and an override are shown, and go with the phrase and the structure that they were written for", async () => {
  const override = "overrides:\n  - { type: responsibility, about: backup, answer: yes, reason: Fast, by: a model }\n";
  const text = FORMAT_1.replace("tabletop", "traffic").replace("does: hit {cube}", "$&\n    noun: the first blow");
  const { page, onDisk } = await editing(text + override);
  expect(await field(page, "First", "As a noun").inputValue()).toBe("the first blow");
  await field(page, "First", "Phrase").selectOption("brake");
  await page.getByLabel("Structure").selectOption("early-preemption");
  await field(page, "Backup", "Time").fill("");
  await says(page, "1 to fix");
  await button(page, "Remove overrides.0").click();
  await says(page, "All checks pass.");
  await save(page);
  expect(onDisk()).not.toMatch(/noun|overrides/);
});

test("an abandoned annotation and a stray file stop no build, and can be deleted", async () => {
  const { dir, url } = await serve({ "a.yaml": FORMAT_1, "stray.json": "[1, 2]" });
  const page = await open(url);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, /New annotation/).click();
  await page.getByLabel("Source").fill("Never finished");
  await field(page, "First", "Does").fill("ran");
  await save(page);
  await page.goBack();
  await says(page, "draft");
  await look(page, "annotations");
  expect(await buildAnnotations(dir, scratch())).toMatchObject({
    items: 1,
    leftOut: [join(dir, "two-cylinders.yaml")],
  });
  for (const name of ["two-cylinders.yaml", "stray.json"]) {
    await button(page, `Delete ${name}`).click();
    await button(page, `Delete ${name}`).waitFor({ state: "detached" });
    expect(existsSync(join(dir, name))).toBe(false);
  }
  expect(readdirSync(join(dir, ".hvcr/trash"))).toHaveLength(2);
});

test("the frame that is marked is the frame that is built, though the picture starts after the sound", async () => {
  const { dir, url } = await serve({
    "a.yaml": FORMAT_1.replace("two-cylinders.mp4", "cut.mp4").replace("0:04", "end"),
  });
  writeFileSync(join(dir, "gray.mp4"), await grayClip());
  for (const args of [
    "-i gray.mp4 -f lavfi -i sine=d=4 -g 12 -sc_threshold 0 -qp 10 sound.mp4",
    "-i sound.mp4 -ss 0.5 -c copy cut.mp4",
  ])
    expect(await run("ffmpeg", args.split(" "), { cwd: dir })).toMatchObject({ status: 0 });
  const page = await open(`${url}/#annotation=a.yaml`);
  await page.waitForFunction(() => document.querySelector("video")?.readyState >= 2);
  await page.getByLabel("Frame", { exact: true }).fill("20");
  await field(page, "Backup", "Time: here").click();
  await page.waitForFunction(() => !document.querySelector("video").seeking);
  const gray = () =>
    page.evaluate(() => {
      const context = document.createElement("canvas").getContext("2d");
      context.drawImage(document.querySelector("video"), 0, 0);
      return context.getImageData(9, 9, 1, 1).data[1];
    });
  // The cut starts at the gray clip's frame 12, and its frame n has luma 20 + 5n, on a scale from 16 to 235.
  await expect.poll(async () => Math.round((((await gray()) * 219) / 255 + 16 - 20) / 5), SLOW).toBe(32);
  expect(await field(page, "Backup", "Time").inputValue()).toBe("2");

  await save(page);
  const out = scratch();
  await buildAnnotations(dir, out);
  const [{ video }] = await (await openDataset(out)).questions();
  const played = await page.request.get(await page.evaluate(() => document.querySelector("video").src));
  expect(readFileSync(join(out, video))).toEqual(await played.body());
});
