import type { SolverAudit } from "@hvcr/baselines/solver";
import { counted, firstLines, percent, table } from "./text.js";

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

/** The solver's accuracy on the set questions of stacks, beside that of an observer who need not see. */
export function describeSeeingCosts({ setsByLevel }: SolverAudit): string[] {
  if (!setsByLevel) return [];
  const rows = Object.entries(setsByLevel).map(([level, { solver, toldObserver }]) => [
    `level ${level} (${solver.total})`,
    percent(solver.accuracy),
    percent(toldObserver.accuracy),
  ]);
  return [table([["Set questions", "the solver, from frames", "an observer told the scene"], ...rows])];
}
