import type { Suite } from "../measure.js";
import { reportPaperCost } from "../paper-cost.js";

/** A quarter of the preset. Starting and compiling weigh four times as much here, so the targets belong to `paper-whole`. */
export const suite: Suite = (dir) => reportPaperCost(dir, ["--shard", "1/4"]);
