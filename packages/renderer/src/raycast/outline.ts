import type { PicturePoint, Size } from "@hvcr/camera";
import { type Frustum, type Solid, toPicture } from "@hvcr/camera/geometry";
import { contours } from "./contours.js";
import { kernels, LINES } from "./kernels.js";
import { Table } from "./table.js";
import { NO_TILES, TILE, type TileRange, tilesBetween } from "./tiles.js";

/** The part of the picture that a solid covers. A convex solid crosses each scan line in one span. */
export class Outline {
  tiles: TileRange = NO_TILES;
  /** For each scan line of its tiles, where the span starts, in pixels; and then for each, where it ends. */
  private spans = new Float32Array();
  private table = new Table(this.spans);

  constructor(
    private readonly frustum: Frustum,
    private readonly size: Size,
  ) {}

  trace(solid: Solid): void {
    const { frustum, size } = this;
    const loops = contours(solid, frustum).map((loop) => loop.map((offset) => toPicture(frustum, size, offset)));
    this.tiles = tilesBetween(([] as PicturePoint[]).concat(...loops), size);
    const lines = (this.tiles.bottom - this.tiles.top) * TILE * LINES;
    if (this.spans.length !== 2 * lines) this.spans = new Float32Array(2 * lines);
    this.spans.fill(Infinity, 0, lines).fill(-Infinity, lines);
    for (const loop of loops) {
      for (const [index, point] of loop.entries()) this.addEdge(point, loop.at(index - 1) ?? point);
    }
    this.table = new Table(this.spans);
  }

  /** Starts a batch with the pixels that the solid covers in one of its `tiles`, and counts them. */
  cover(column: number, row: number): number {
    const starts = this.table.address() + (row - this.tiles.top) * TILE * LINES * Float32Array.BYTES_PER_ELEMENT;
    return kernels.cover(starts, starts + (this.spans.byteLength >> 1), column * TILE, row * TILE);
  }

  private addEdge(a: PicturePoint, b: PicturePoint): void {
    const { spans, tiles } = this;
    const top = tiles.top * TILE * LINES;
    const lines = spans.length >> 1;
    const first = Math.max(top, Math.ceil(Math.min(a.y, b.y) * LINES - 0.5));
    const last = Math.min(top + lines, Math.ceil(Math.max(a.y, b.y) * LINES - 0.5));
    if (!(first < last)) return;
    const slope = (b.x - a.x) / (b.y - a.y);
    for (let line = first | 0; line < last; line++) {
      const x = a.x + ((line + 0.5) / LINES - a.y) * slope;
      const at = line - top;
      if (x < (spans[at] as number)) spans[at] = x;
      if (x > (spans[lines + at] as number)) spans[lines + at] = x;
    }
  }
}
