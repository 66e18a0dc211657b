import { renderPasses } from "@hvcr/renderer/node";
import { readApng } from "./read-apng.js";
import { room } from "./trajectories.js";

export const size = { width: 480, height: 270 };
export const files = renderPasses(room, { size });
export const json = (name: string) => JSON.parse(Buffer.from(files[name]).toString());
export const masks = readApng(files["masks.png"]);
export const where = (holds: (at: number) => boolean) => [...masks[0].keys()].filter(holds);
export const boxAround = (pixels: number[]) => {
  const [xs, ys] = [pixels.map((at) => at % size.width), pixels.map((at) => Math.floor(at / size.width))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
};
