import { rm } from "node:fs/promises";
import { replaceFile } from "@hvcr/files";
import type { ScenarioReport } from "@hvcr/scenario-kit";

/** Large enough to follow, and quick to make. */
const SIZE = { width: 480, height: 270 };

/** Writes a contact sheet of the accepted scenes, and a plot and a video of the world that failed. Gives their paths. */
export async function writePictures({ searches, rejected }: ScenarioReport, stem: string): Promise<string[]> {
  const [{ renderVideo }, { contactSheet, plotPaths }] = await Promise.all([
    import("@hvcr/pipeline"),
    import("@hvcr/scenario-kit"),
  ]);
  const accepted = searches.flatMap(({ scenes }) => scenes.map(({ trajectory }) => trajectory));
  const pictures = {
    "accepted.png": accepted.length > 0 && contactSheet(accepted),
    "rejected.svg": rejected && plotPaths(rejected.rollout, `${rejected.title}\nRejected: ${rejected.reason}`),
    "rejected.mp4": rejected && (await renderVideo(rejected.rollout.trajectory, { size: SIZE })),
  };
  const written: string[] = [];
  for (const [ending, content] of Object.entries(pictures)) {
    const file = `${stem}-${ending}`;
    // One that an earlier check left would show a failure that has been put right.
    await (content ? replaceFile(file, content) : rm(file, { force: true }));
    if (content) written.push(file);
  }
  return written;
}
