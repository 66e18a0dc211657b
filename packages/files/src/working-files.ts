/** Holds a writer's lock, records and half-written files, inside its output folder. Finished output has none. */
export const WORK_FOLDER = ".unfinished";

/** The studio's record of when each verdict was given. It is hidden, so `rm -r DATASET/*` leaves it behind. */
export const VERDICT_TIMES_FILE = ".verdict-times.json";
