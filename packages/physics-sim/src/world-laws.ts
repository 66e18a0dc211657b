import type { ObjectRef } from "@hvcr/schemas";
import type { Thing } from "./engine.js";
import type { Rollout } from "./rollout.js";

/** What each world answers about distances, and about where things are heading. */
export interface WorldLaws {
  /** m/s. An object no faster than this is not heading anywhere. */
  slowestCourse: number;
  /** Metres between two things where they stand; zero or less when they touch. */
  gap(a: Thing, b: Thing): number;
  /** The smallest gap from a frame on, if scenery alone acted on the two. `other` may be scenery. */
  closestApproach(rollout: Rollout, object: ObjectRef, other: ObjectRef, frame: number): number;
  /** Whether an object's course may differ from that of the frame before. Looking ahead is done only where it may. */
  changesCourse(rollout: Rollout, object: ObjectRef, frame: number): boolean;
}
