import { least, sum } from "d3-array";
import type { Status } from "./progress.js";
import type { StudyPlan } from "./study-plan.js";
import type { Version } from "./study-record.js";

/** Someone who has been silent for longer is taken to have left. They can still come back and finish. */
const DROP_OUT_MS = 10 * 60_000;
/** Less than a finisher, so that a place is soon offered again; more than nothing, so that a crowd is spread out. */
const WEIGHT_UNDER_WAY = 0.4;

/** The version that someone was given, and what has become of them. */
export interface Assignment extends Version {
  status: Status;
  silentMs: number;
}

/** The version that the next participant should get: the one that those who count have covered least. */
export function nextVersion(plan: StudyPlan, assignments: readonly Assignment[]): Version {
  const weightOf = ({ status, silentMs }: Assignment): number =>
    status === "finished" ? 1 : status === "unfinished" && silentMs < DROP_OUT_MS ? WEIGHT_UNDER_WAY : 0;
  const coverageOf = (version: Version): number =>
    sum(assignments, (assignment) => (plan.videosOf(assignment) === plan.videosOf(version) ? weightOf(assignment) : 0));
  return least(plan.versions, coverageOf) as Version;
}
