import { MathUtils, type MeshStandardMaterial, type Texture, Vector3 } from "three";
import { type GrayImage, grayImageOf } from "../scene/gray-texture.js";
import { kernels } from "./kernels.js";
import { Table } from "./table.js";

const SIDE = 160;

/** Each environment map is folded once in a thread. */
const folded = new WeakMap<Texture, Table>();

/** A metal's gray environment map, folded onto an octahedron, where looking up a direction takes no trigonometry. */
export class ReflectionMap {
  static of({ envMap, envMapRotation }: MeshStandardMaterial): ReflectionMap | undefined {
    if (!envMap) return undefined;
    const radiance = folded.get(envMap) ?? new Table(foldMap(grayImageOf(envMap)));
    folded.set(envMap, radiance);
    return new ReflectionMap(radiance, Math.cos(envMapRotation.z), Math.sin(envMapRotation.z));
  }

  /** `cos` and `sin` are those of the map's turn about the vertical. */
  private constructor(
    private readonly radiance: Table,
    private readonly cos: number,
    private readonly sin: number,
  ) {}

  /** Turns each sample's matte `light` into what its mirrored ray sees. */
  mirror(count: number, keyShare: number): void {
    kernels.mirrorSurroundings(count, this.radiance.address(), SIDE, this.cos, this.sin, keyShare);
  }
}

function foldMap(image: GrayImage): Float32Array {
  // One spare row and column let a look-up at the far edge read its neighbours.
  const radiance = new Float32Array((SIDE + 2) * (SIDE + 2));
  const direction = new Vector3();
  for (let row = 0; row <= SIDE; row++) {
    for (let column = 0; column <= SIDE; column++) {
      const u = (2 * column) / SIDE - 1;
      const v = (2 * row) / SIDE - 1;
      const z = 1 - Math.abs(u) - Math.abs(v);
      // The map has y up.
      direction.set(z < 0 ? fold(u, v) : u, z, -(z < 0 ? fold(v, u) : v)).normalize();
      radiance[row * (SIDE + 2) + column] = equirectangular(image, direction);
    }
  }
  return radiance;
}

/** Mirrors the lower half of the octahedron into the corners of its square, and back. */
function fold(own: number, other: number): number {
  return own < 0 ? Math.abs(other) - 1 : 1 - Math.abs(other);
}

/** Reads an environment map as three's shaders do. */
function equirectangular({ values, width, height }: GrayImage, { x, y, z }: Vector3): number {
  const u = (Math.atan2(z, x) / (2 * Math.PI) + 1.5) * width - 0.5;
  const v = MathUtils.clamp((Math.asin(MathUtils.clamp(y, -1, 1)) / Math.PI + 0.5) * height - 0.5, 0, height - 1);
  const column = Math.floor(u);
  const row = Math.floor(v);
  const texel = (across: number, up: number): number => values[(row + up) * width + ((column + across) % width)] ?? 0;
  const below = MathUtils.lerp(texel(0, 0), texel(1, 0), u - column);
  return MathUtils.lerp(below, MathUtils.lerp(texel(0, 1), texel(1, 1), u - column), v - row);
}
