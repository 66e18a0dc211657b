import { startStudio } from "@hvcr/studio";
import { expect, onTestFinished, test } from "vitest";
import { look, useChromium } from "./browser.js";

const open = useChromium();

test("a person plays an episode: the video moves, experiments run out, and the answer is marked once", async () => {
  const studio = await startStudio();
  onTestFinished(studio.close);
  const page = await open(studio.url);
  page.setDefaultTimeout(120_000);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.getByLabel("Level").selectOption("3");
  await look(page, "play-start");
  await button("New episode").click();
  await page.getByRole("heading", { name: /Take away as few things/ }).waitFor();
  const picture = () => page.getByAltText("The video").getAttribute("src");
  const first = await picture();
  await expect.poll(picture, { timeout: 30_000 }).not.toBe(first);
  expect(await button("Answer").isDisabled()).toBe(true);
  await look(page, "play-open");

  const things = await page.getByRole("checkbox").all();
  for (const [at, left] of ["2 experiments", "1 experiment", "0 experiments"].entries()) {
    await things[at].check();
    await button("Try it").click();
    await page.getByText(`${left} left`).waitFor();
  }
  expect(await page.locator("figure").count()).toBe(4);
  for (const thing of things) await thing.check();
  expect(await button("Try it").isDisabled()).toBe(true);
  await button("Answer").click();
  await page.getByText(/^Reward 0\. /).waitFor();
  expect(await button("Answer").count()).toBe(0);
  await look(page, "play-answered");
});
