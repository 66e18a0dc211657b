import { max, minIndex, range, sort } from "d3-array";
import type { Picture } from "../../picture.js";
import { type Box, enlarged, pixelsOf } from "../box.js";
import { drawBoxes, misfit } from "../draw.js";
import type { Height, Layout } from "./adjust-boxes.js";
import { bearersOf } from "./stack-boxes.js";

/** The misfit that is no more than chance. */
const CHANCE = 6;

/**
 * Measures the blocks that bear others. What lies on a block can hide its whole top, and then no edge says how high
 * that is: the load may be lower and farther, or higher and nearer. But the shadow of the load on its bearer does, so
 * each height is drawn and compared.
 * @param rises The changes of height to try, in metres, evenly spaced.
 */
export function measureHeights(
  layout: Layout,
  seen: Picture,
  rises: readonly number[],
): Layout & { heights: Height[] } {
  const { view, boxes } = layout;
  const bearers = boxes.map((box) => (box.color ? bearersOf(box, boxes, view).map((each) => boxes.indexOf(each)) : []));
  // Pillars that bear one plank rise together, and a block that shares its load with scenery cannot rise.
  const fellows = (at: number): number[] => [...new Set(bearers.filter((own) => own.includes(at)).flat())].sort();
  const groups = [...new Map(boxes.map((_, at) => [fellows(at).join(), fellows(at)])).values()].filter(
    (group) => group.length > 0 && group.every((at) => boxes[at]?.color),
  );

  /** All that a block bears moves along its lines of sight, so only the block itself looks different. */
  function raised(riseOf: (group: number) => number): Box[] {
    const moved = [...boxes];
    for (const at of sort(range(boxes.length), (each) => boxes[each]?.base)) {
      const [box, bearer] = [boxes[at] as Box, bearers[at]?.[0] ?? -1];
      const level = box.base + (moved[bearer]?.top ?? 0) - (boxes[bearer]?.top ?? 0);
      const carried = enlarged(box, (view.height - level) / (view.height - box.base), view.height);
      const group = groups.findIndex((members) => members.includes(at));
      const top = carried.top + (group < 0 ? 0 : riseOf(group));
      moved[at] = { ...carried, top: Math.max(top, level + 0.02) };
    }
    return moved;
  }

  const highest = max(rises) as number;
  const regions = groups.map((group) =>
    group.flatMap((at) => pixelsOf({ ...(boxes[at] as Box), top: (boxes[at] as Box).top + highest }, view)),
  );
  const drawings =
    groups.length > 0
      ? rises.map((rise) =>
          drawBoxes(
            raised(() => rise),
            view,
          ),
        )
      : [];
  const found = regions.map((pixels) => {
    const misfits = drawings.map((drawn) => misfit(drawn, seen, pixels));
    return lowestOf(misfits, rises);
  });
  const best = raised((group) => found[group]?.rise as number);
  const heights = groups.flatMap((group, at) =>
    group.map((box) => ({
      box,
      height: (best[box] as Box).top - (best[box] as Box).base,
      error: found[at]?.error as number,
    })),
  );
  return { view, boxes: best, heights };
}

/** The vertex of a parabola through the least misfit and its neighbours, and how far from it the misfit stays within chance. */
function lowestOf(misfits: readonly number[], rises: readonly number[]): { rise: number; error: number } {
  const step = (rises[1] as number) - (rises[0] as number);
  const best = minIndex(misfits);
  const [before, least, after] = [misfits[best - 1], misfits[best] as number, misfits[best + 1]];
  if (before === undefined || after === undefined) return { rise: rises[best] as number, error: 2 * step };
  const curvature = before - 2 * least + after + 1e-9;
  const rise = (rises[best] as number) + (step * (before - after)) / (2 * curvature);
  return { rise, error: step * Math.hypot(0.2, Math.sqrt(CHANCE / curvature)) };
}
