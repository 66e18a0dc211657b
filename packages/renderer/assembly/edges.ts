// One ray a pixel is enough, except for the thin lines of icons and the edges of metal. Those pixels get three more.
import { COLUMN, LIGHT, ROW, TILE, TURNING } from "./samples";

/** For each pixel that gets more rays: its sample's place in the batch, and the centre of the pixel. */
const SOURCES = memory.data(4 * TILE * TILE, 16);
const CENTRE_COLUMN = memory.data(4 * TILE * TILE, 16);
const CENTRE_ROW = memory.data(4 * TILE * TILE, 16);
/** The light that the first rays found. */
const FIRST_LIGHT = memory.data(4 * TILE * TILE, 16);

/** Replaces the batch with three rays around each sample whose turning is above `limit`, and gives their number. */
export function aimAtEdges(count: i32, limit: f32): i32 {
  let end = 0;
  for (let i = 0; i < 4 * count; i += 4) {
    store<i32>(SOURCES + end, i);
    store<f32>(CENTRE_COLUMN + end, load<f32>(COLUMN + i));
    store<f32>(CENTRE_ROW + end, load<f32>(ROW + i));
    end += 4 * i32(load<f32>(TURNING + i) > limit);
  }
  if (end > 0) memory.copy(FIRST_LIGHT, LIGHT, 4 * count);
  aim(0, end, 0.39, 0.1);
  aim(end, end, -0.28, 0.28);
  aim(2 * end, end, -0.11, -0.38);
  return (3 * end) / 4;
}

function aim(start: i32, bytes: i32, right: f32, down: f32): void {
  for (let i = 0; i < bytes; i += 4) {
    store<f32>(COLUMN + start + i, load<f32>(CENTRE_COLUMN + i) + right);
    store<f32>(ROW + start + i, load<f32>(CENTRE_ROW + i) + down);
  }
}

/** Gives the first `count` samples their light back, mixed with that of the `extra` rays of `aimAtEdges`. */
export function averageEdges(count: i32, extra: i32): void {
  const third = (4 * extra) / 3;
  for (let i = 0; i < third; i += 4) {
    const first = FIRST_LIGHT + load<i32>(SOURCES + i);
    const others = seen(LIGHT + i) + seen(LIGHT + third + i) + seen(LIGHT + 2 * third + i);
    const mean = (seen(first) + others) / 4;
    store<f32>(first, mean * mean);
  }
  memory.copy(LIGHT, FIRST_LIGHT, 4 * count);
}

/** The square root of light is close to what the eye sees. */
function seen(light: usize): f32 {
  return sqrt(max<f32>(0, load<f32>(light)));
}
