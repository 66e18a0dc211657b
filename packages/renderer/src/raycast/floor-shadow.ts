import { addScaled, cross, normalize, type Solid, scale, toPicture } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { smoothstep } from "../smoothstep.js";
import { gridRow, kernels, SHADOWS } from "./kernels.js";
import type { Occluder } from "./occluder.js";
import type { RenderContext } from "./render-context.js";
import { Table } from "./table.js";
import { allTiles, NO_TILES, type TileRange, tilesBetween } from "./tiles.js";

const { AMBIENT_HEIGHT, AMBIENT_REACH, CONTACT_BLUR, PENUMBRA } = SHADOWS;

/** The side of a cell of the grid, in half-sizes, at which the sharpest edge of a shadow still spans one. */
const CELL = 0.085;
/** Cells along each side. An object's grid is computed in every frame in which it turns, and scenery's only once. */
const MAX_CELLS = { object: 80, scenery: 512 };
/** The shadow of a flying object fades out between these heights of its lowest point, in half-sizes. */
const FADE_FROM = 12;
const FADE_TO = 32;

/**
 * The shadow of one solid on the floor, kept as a grid that travels with it. The lights are distant, so the grid is
 * computed again only when the solid turns, rises or falls.
 */
export class FloorShadow {
  private readonly solid: Solid;
  /** The share of the key light at each grid point, and then that of the ambient. They are computed when first read. */
  private grids: Table | undefined;
  /** The grid's first corner, from the solid's centre; the sides of a cell; and the cells along each. */
  private corner: Vector3 = [0, 0, 0];
  private across: Vector3 = [0, 0, 0];
  private away: Vector3 = [0, 0, 0];
  private columns = 0;
  private rows = 0;
  private strength = 0;

  constructor(
    private readonly occluder: Occluder,
    private readonly context: RenderContext,
    private readonly isScenery: boolean,
  ) {
    this.solid = occluder.solid;
  }

  /** Call when the solid's height or orientation has changed. */
  reshape(): void {
    const { solid, isScenery } = this;
    const { halfSize, pixelWidth, frustum, lighting } = this.context;
    const { toKey } = lighting;
    const top = solid.support([0, 0, 1]);
    const blur = CONTACT_BLUR * halfSize + (PENUMBRA * top) / toKey[2];
    /** How far the shadow extends from the solid's centre in a level direction. */
    const extent = ([x, y]: Vector3): number => {
      const slide = -(x * toKey[0] + y * toKey[1]) / toKey[2];
      const cast = slide * solid.z + solid.reach(x, y, slide) + blur * Math.hypot(1, slide);
      return Math.max(cast, solid.reach(x, y, 0) + AMBIENT_REACH * halfSize);
    };
    // An object's grid lies square to the picture, to touch few tiles. A wall's lies along it, to have few cells.
    const right = isScenery && Math.abs(solid.az) < 0.9 ? normalize([solid.ax, solid.ay, 0]) : frustum.right;
    const ahead = cross([0, 0, 1], right);
    const behind = extent(scale(ahead, -1));
    const left = extent(scale(right, -1));
    const [width, depth] = [left + extent(right), behind + extent(ahead)];
    const cells = (side: number): number =>
      Math.min(MAX_CELLS[isScenery ? "scenery" : "object"], Math.ceil(side / Math.max(CELL * halfSize, pixelWidth))) |
      0;
    this.columns = cells(width);
    this.rows = cells(depth);
    this.corner = addScaled(scale(right, -left), ahead, -behind);
    this.across = scale(right, width / this.columns);
    this.away = scale(ahead, depth / this.rows);
    const height = isScenery ? 0 : -solid.support([0, 0, -1]) / halfSize;
    this.strength = top > 0 ? smoothstep(FADE_TO, FADE_FROM, height) : 0;
    this.grids = undefined;
  }

  /** The tiles in which the solid may darken the floor. */
  tiles(): TileRange {
    return this.strength === 0 ? NO_TILES : this.tilesAround(this.corners());
  }

  /** The tiles in which it may darken anything: around it, and from there down to its shadow. */
  reachTiles(): TileRange {
    const { frustum, halfSize } = this.context;
    const centre = this.solid.from(frustum.eye);
    const reach = this.solid.ballRadius + (AMBIENT_HEIGHT + AMBIENT_REACH) * halfSize;
    const around = [frustum.right, frustum.up].flatMap((axis) =>
      [-reach, reach].map((far) => addScaled(centre, axis, far)),
    );
    return this.tilesAround([...this.corners(), ...around]);
  }

  /** Takes this shadow's share from the light at the places where the batch's rays meet the floor. */
  dim(count: number): void {
    if (this.strength === 0) return;
    this.grids ??= new Table(this.compute());
    const { solid, corner, across, away } = this;
    const area = across[0] * away[1] - across[1] * away[0];
    kernels.dimFloor(
      count,
      this.grids.address(),
      this.columns,
      this.rows,
      solid.x + corner[0],
      solid.y + corner[1],
      away[1] / area,
      -away[0] / area,
      -across[1] / area,
      across[0] / area,
    );
  }

  /** The grid's corners, from the eye. */
  private corners(): Vector3[] {
    const first = addScaled(
      this.solid.from(this.context.frustum.eye),
      [this.corner[0], this.corner[1], -this.solid.z],
      1,
    );
    const near = [first, addScaled(first, this.across, this.columns)];
    return near.flatMap((corner) => [corner, addScaled(corner, this.away, this.rows)]);
  }

  private tilesAround(offsets: readonly Vector3[]): TileRange {
    const { frustum, size } = this.context;
    const points = offsets.map((offset) => toPicture(frustum, size, offset));
    if (points.every(({ depth }) => depth > 0)) return tilesBetween(points, size);
    // A shadow that reaches behind the camera has no bounded picture.
    return points.some(({ depth }) => depth > 0) ? allTiles(size) : NO_TILES;
  }

  private compute(): Float32Array {
    const { halfSize } = this.context;
    const [stepX, stepY] = scale(this.across, 1 / halfSize);
    const [width, height] = [this.columns + 1, this.rows + 1];
    const [key, ambient] = [gridRow.key.subarray(0, width), gridRow.ambient.subarray(0, width)];
    const grids = new Float32Array(2 * width * height);
    this.occluder.use();
    for (let row = 0; row < height; row++) {
      const [x, y] = scale(addScaled(this.corner, this.away, row), 1 / halfSize);
      kernels.shadeGridRow(width, x, y, -this.solid.z / halfSize, stepX, stepY, this.strength);
      grids.set(key, row * width);
      grids.set(ambient, (height + row) * width);
    }
    return grids;
  }
}
