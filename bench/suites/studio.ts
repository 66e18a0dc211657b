import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { BIN, cost, medianOf, report, type Suite } from "../measure.js";
import { repeatedDataset } from "../repeated-dataset.js";

/** From starting the command until the gallery's first page is on the screen. */
export const suite: Suite = async (dir) => {
  const executablePath = process.env.HVCR_CHROMIUM ?? which.sync("chromium", { nothrow: true });
  if (!executablePath) return console.log("  Skipped: there is no Chromium.");
  const browser = await chromium.launch({ executablePath });
  const opening = async (items: number): Promise<number> => {
    const dataset = await repeatedDataset(join(dir, String(items)), items);
    return medianOf(5, async () => {
      const page = await browser.newPage();
      const server = spawn(process.execPath, [BIN, "studio", dataset.dir, "--port", "0", "--json"]);
      const { wall } = await cost(async () => {
        await page.goto(JSON.parse(String(await once(server.stdout, "data"))).url, { waitUntil: "commit" });
        await page.locator(".card").nth(23).waitFor();
      });
      server.kill("SIGKILL");
      await page.close();
      return wall;
    });
  };
  const [small, large] = [await opening(240), await opening(10_000)];
  await browser.close();
  report("Opening the gallery of 10,000 items", large, "ms");
  report("  against 240", large / small, "×", { atMost: 2 });
};
