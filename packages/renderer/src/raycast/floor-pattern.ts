import { length } from "@hvcr/camera/geometry";
import type { Vector3 } from "three";
import type { Surface } from "../scene/meshes.js";
import { PatternMap } from "./pattern-map.js";
import type { RenderContext } from "./render-context.js";
import { allTiles, TILE } from "./tiles.js";

/** The texels in a pixel at which the pattern has faded halfway to its mean. Finer than that, it would only alias. */
const BLURRED = 4;

/** The floor's pattern as the camera sees it. Neither moves, so each tile is read once. */
export class FloorPattern {
  private readonly tiles = new Map<number, Float32Array>();

  static of(floor: Surface, context: RenderContext): FloorPattern | undefined {
    const map = PatternMap.of(floor);
    return map && new FloorPattern(map, floor.mesh.position, context);
  }

  private constructor(
    private readonly map: PatternMap,
    private readonly origin: Vector3,
    private readonly context: RenderContext,
  ) {}

  /** The pattern's value at each pixel of a tile. */
  tile(column: number, row: number): Float32Array {
    const tile = row * allTiles(this.context.size).right + column;
    const values = this.tiles.get(tile) ?? this.read(column * TILE, row * TILE);
    this.tiles.set(tile, values);
    return values;
  }

  private read(left: number, top: number): Float32Array {
    const { map, origin } = this;
    const { eye, first, across, down } = this.context.rays;
    const values = new Float32Array(TILE * TILE).fill(map.mean);
    for (let row = 0; row < TILE; row++) {
      const fall = first[2] + down[2] * (top + row);
      if (!(fall < 0 && eye[2] > 0)) continue;
      const depth = -eye[2] / fall;
      const texels = (map.density * length(across) * depth) / -fall;
      const contrast = 1 / (1 + (texels / BLURRED) ** 2);
      for (let column = 0; column < TILE; column++) {
        const x = eye[0] + (first[0] + down[0] * (top + row) + across[0] * (left + column)) * depth;
        const y = eye[1] + (first[1] + down[1] * (top + row) + across[1] * (left + column)) * depth;
        values[row * TILE + column] = map.mean + contrast * (map.at(x - origin.x, y - origin.y, 0) - map.mean);
      }
    }
    return values;
  }
}
