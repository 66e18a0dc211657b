import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, editing, FORMAT_1, field, SLOW, save, says, shows } from "./annotator.js";
import { look, loseResponses, secondTab } from "./browser.js";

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
