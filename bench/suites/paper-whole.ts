import type { Suite } from "../measure.js";
import { reportPaperCost } from "../paper-cost.js";

/** All 240 videos of the paper preset, once with each FFmpeg. */
export const suite: Suite = (dir) => reportPaperCost(dir, []);
