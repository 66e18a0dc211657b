/** Holds a writer's lock, records and half-written files, inside its output folder. Finished output has none. */
export const WORK_FOLDER = ".unfinished";
