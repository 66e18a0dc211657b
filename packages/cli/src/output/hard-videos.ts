import type { SolverAudit } from "@hvcr/baselines/solver";
import { counted, firstLines } from "./text.js";

/** The videos that the solver could not read with confidence, for `hvcr audit`. */
export function describeHardVideos({ videos, hardVideos }: SolverAudit): string {
  if (videos === 0) return "The solver's run has no answers.";
  if (hardVideos.length === 0) return `The solver is right and sure on ${counted(videos, "video")} of ${videos}.`;
  const lines = hardVideos.map(
    ({ videoId, wrong, tooClose }) => `${videoId}: ${wrong.length} wrong, ${tooClose.length} too close to call`,
  );
  return [
    `The solver is wrong or unsure on ${counted(hardVideos.length, "video")} of ${videos}. Look at them in hvcr studio:`,
    ...firstLines(lines, 100),
  ].join("\n");
}
