import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importRelease, openDataset } from "@hvcr/dataset";
import { expect, test } from "vitest";
import { needsRelease, RELEASE, scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();

test.skipIf(!RELEASE)(needsRelease("a real clip lasts as long as the frames that its edit list shows"), async () => {
  const [part, out] = [scratch(), scratch()];
  for (const scenario of ["late", "switch"]) {
    const path = join("realistic", scenario, "basic");
    for (const kind of readdirSync(join(RELEASE, path)).filter((name) => !name.startsWith("."))) {
      mkdirSync(join(part, path, kind), { recursive: true });
      for (const name of readdirSync(join(RELEASE, path, kind)).filter((each) => /_000(06|12|16|19)\./.test(each))) {
        copyFileSync(join(RELEASE, path, kind, name), join(part, path, kind, name));
      }
    }
  }
  writeFileSync(join(part, "realistic/late/basic/videos/video_00006.mp4"), "not a video");
  const warnings: string[] = [];
  await importRelease(part, out, { onUnreadable: (message) => warnings.push(message) });
  const dataset = await openDataset(out);
  const durationOf = async (name: string) => (await dataset.item(`realistic-${name}`)).duration;

  // What FFmpeg decodes: 271 of 425 frames, 266 of 349, all 229, and 268 of 286.
  expect(await durationOf("switch-basic-00006")).toBeCloseTo(271 / 30, 5);
  expect(await durationOf("switch-basic-00012")).toBeCloseTo(266 / 30, 5);
  expect(await durationOf("switch-basic-00016")).toBeCloseTo(229 / 25, 5);
  expect(await durationOf("late-basic-00019")).toBeCloseTo(268 / 30, 5);
  expect(await durationOf("late-basic-00006")).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining("video_00006.mp4 has no readable index")]);
});
