import { readJson } from "@hvcr/files";
import { parseTrajectory, type Trajectory } from "@hvcr/schemas";
import { MAX_MEGABYTES } from "./release/release-files.js";
import { trajectoryOfSimulation } from "./release/simulations.js";

/** Reads a trajectory file: one of ours, or a simulation of the published data. */
export async function readTrajectory(file: string): Promise<Trajectory> {
  const value = await readJson(file, MAX_MEGABYTES);
  const published = typeof value === "object" && value !== null && "motion_trajectory" in value;
  return published ? trajectoryOfSimulation(value, file) : parseTrajectory(value, file);
}
