import { dot, length, Solid } from "@hvcr/camera/geometry";
import type { Quaternion, Vector3 } from "@hvcr/schemas";
import { MeshStandardMaterial } from "three";
import type { Bevel } from "../scene/bevel.js";
import type { SolidMesh } from "../scene/meshes.js";
import { untwisted } from "../scene/untwisted.js";
import { smoothstep } from "../smoothstep.js";
import { bodyUniforms } from "./body-uniforms.js";
import { ColorRamp } from "./color-ramp.js";
import { FloorShadow } from "./floor-shadow.js";
import type { Layer } from "./layer.js";
import { Occluder } from "./occluder.js";
import { Outline } from "./outline.js";
import { PatternMap } from "./pattern-map.js";
import { ReflectionMap } from "./reflection-map.js";
import type { RenderContext } from "./render-context.js";
import { NO_TILES, type TileRange } from "./tiles.js";
import type { Uniforms } from "./uniforms.js";

/** An object's pose is rounded to this share of a half-size, far below a pixel, so that a solver's jitter counts as rest. */
const STEP = 1 / 1024;
/** One object's shadow on another, and its image in it, fade out between these gaps, in half-sizes. */
const NEAR = 2;
const FAR = 4;

export interface Neighbour {
  body: Body;
  /** From 0 to 1. */
  influence: number;
}

/** The ray caster's copy of one object or piece of scenery. */
export class Body {
  readonly solid: Solid;
  readonly bevel: Bevel;
  readonly outline: Outline;
  readonly occluder: Occluder;
  readonly shadow: FloorShadow;
  readonly colors: ColorRamp;
  readonly pattern: PatternMap | undefined;
  /** What a metal mirrors. Rubber has none. */
  readonly reflections: ReflectionMap | undefined;
  readonly isLit: boolean;
  readonly castsShadow: boolean;
  /** The tiles in which it may darken the floor, and those in which it may darken scenery. */
  shadowTiles: TileRange = NO_TILES;
  reachTiles: TileRange = NO_TILES;
  /** From the eye to its centre, in metres: along the line of sight, and straight. */
  depth = 0;
  distance = 0;
  uniforms: Uniforms;
  /** The only other objects that an object's shading reads. That bounds what a move can change. */
  neighbours: Neighbour[] = [];
  /** By tile, what has been drawn of it since it or a neighbour last moved. Undefined while they move. */
  layers: Map<number, Layer> | undefined;
  /** Height, orientation, x and y as last read. */
  private pose: number[] = [];

  constructor(
    private readonly source: SolidMesh,
    private readonly context: RenderContext,
    readonly isScenery: boolean,
  ) {
    const { material, castShadow } = source.mesh;
    this.solid = new Solid(source.shape, source.size, { position: [0, 0, 0], orientation: [0, 0, 0, 1] });
    this.bevel = isScenery ? atLeastAPixel(source, context) : source.bevel;
    this.outline = new Outline(context.frustum, context.size);
    this.occluder = new Occluder(this.solid, context.halfSize, context.lighting.toKey);
    this.shadow = new FloorShadow(this.occluder, context, isScenery);
    this.colors = ColorRamp.of(material);
    this.pattern = PatternMap.of(source);
    this.isLit = material instanceof MeshStandardMaterial;
    this.reflections = material instanceof MeshStandardMaterial ? ReflectionMap.of(material) : undefined;
    this.castsShadow = castShadow;
    this.uniforms = bodyUniforms(this.solid, this.bevel, context);
  }

  /** Takes the mesh's pose, and says whether it differs from the last. */
  follow(): boolean {
    const { solid, context } = this;
    const { mesh } = this.source;
    const step = this.isScenery ? Number.EPSILON : STEP;
    const position = mesh.position.toArray().map((value) => snap(value, step * context.halfSize)) as Vector3;
    const turn = this.pattern ? mesh.quaternion.toArray() : untwisted(solid.form, mesh.quaternion.toArray());
    const orientation = turn.map((value) => snap(value, step)) as Quaternion;
    const pose = [position[2], ...orientation, position[0], position[1]];
    const changed = pose.findIndex((value, index) => value !== this.pose[index]);
    if (changed < 0) return false;
    this.pose = pose;
    solid.place(position, orientation);
    this.outline.trace(solid);
    const fromEye = solid.from(context.frustum.eye);
    this.depth = dot(fromEye, context.frustum.forward);
    this.distance = length(fromEye);
    this.uniforms = bodyUniforms(solid, this.bevel, context);
    if (!this.castsShadow) return true;
    if (changed < pose.length - 2) {
      this.occluder.turn();
      this.shadow.reshape();
    }
    this.shadowTiles = this.shadow.tiles();
    this.reachTiles = this.shadow.reachTiles();
    return true;
  }

  findNeighbours(objects: readonly Body[]): void {
    const { x, y, z, size } = this.solid;
    // A ray that just misses takes a point of the solid's box, so the ball is the box's.
    const whole = { x: 0, y: 0, z: 0, radius: Math.hypot(...size) / 2 / this.context.halfSize };
    this.neighbours = objects.flatMap((body) => {
      const apart = Math.hypot(body.solid.x - x, body.solid.y - y, body.solid.z - z);
      const gap = (apart - (Math.max(...size) + Math.max(...body.solid.size)) / 2) / this.context.halfSize;
      const isNear = body !== this && body.castsShadow && gap < FAR;
      // Metal mirrors all that is near. Rubber only takes shade, so it can rest while others pass.
      return isNear && (this.reflections || body.occluder.mayShade(this.solid, whole))
        ? [{ body, influence: smoothstep(FAR, NEAR, gap) }]
        : [];
    });
  }
}

/** The bevel is what smooths the edge between two faces, so a narrower one would leave a long edge jagged. */
function atLeastAPixel({ bevel, size }: SolidMesh, { pixelWidth }: RenderContext): Bevel {
  const widen = (share: number, side: number): number => Math.max(share, Math.min(0.9, (2 * pixelWidth) / side));
  return { a: widen(bevel.a, size[0]), b: widen(bevel.b, size[1]), c: widen(bevel.c, size[2]), crown: bevel.crown };
}

/** Adding 0 turns -0 into 0, so that poses that compare equal are equal. */
function snap(value: number, step: number): number {
  return Math.round(value / step) * step + 0;
}
