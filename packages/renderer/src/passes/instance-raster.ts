import { type Size, solidOf } from "@hvcr/camera";
import {
  type Bounds,
  boundsOf,
  type Frustum,
  frustumOf,
  LocalRays,
  type PixelRays,
  pixelRays,
  type Solid,
} from "@hvcr/camera/geometry";
import { InputError } from "@hvcr/schemas";
import type { Shot } from "../shot.js";

/** A later solid must be nearer by this share to take a pixel, so that faces in one plane do not fight. */
const BIAS = 1e-6;
/** A label is one byte. */
const MAX_INSTANCES = 255;

/**
 * What the ray through the centre of each pixel meets first, one frame at a time. Label 0 is the floor, and the
 * trajectory's objects and then its scenery count from 1.
 */
export class InstanceRaster {
  readonly labels: Uint8Array;
  /** Metres along the line of sight; Infinity above the horizon. */
  readonly depths: Float32Array;
  /** For each piece of scenery, the box around its pixels when no object is there. */
  readonly sceneryBoxes: (Bounds | undefined)[];
  private readonly still: { labels: Uint8Array; depths: Float32Array };
  private readonly frustum: Frustum;
  private readonly rays: PixelRays;
  /** For each object that is drawn, its pose as text and the pixels that it may cover. */
  private drawn: ({ pose: string; area: Bounds } | undefined)[] = [];

  constructor(private readonly shot: Shot) {
    const { trajectory, camera, size } = shot;
    const instances = trajectory.objects.length + trajectory.scenery.length;
    if (instances > MAX_INSTANCES)
      throw new InputError(`masks tell at most ${MAX_INSTANCES} objects and pieces of scenery apart, not ${instances}`);
    this.frustum = frustumOf(camera, size);
    this.rays = pixelRays(this.frustum, size);
    this.labels = new Uint8Array(size.width * size.height);
    this.depths = new Float32Array(size.width * size.height);
    const { eye, first, down } = this.rays;
    for (let row = 0; row < size.height; row++) {
      const fall = first[2] + down[2] * row;
      this.depths.fill(fall < 0 && eye[2] > 0 ? -eye[2] / fall : Infinity, row * size.width, (row + 1) * size.width);
    }
    const firstLabel = trajectory.objects.length + 1;
    const areas = trajectory.scenery.map(({ id }, index) => this.add(solidOf(trajectory, id), firstLabel + index));
    this.sceneryBoxes = areas.map((area, index) => this.boxWithin(area, firstLabel + index));
    this.still = { labels: this.labels.slice(), depths: this.depths.slice() };
  }

  /** Moves to a frame, and gives the area that may have changed, if any has. */
  draw(frame: number): Bounds | undefined {
    const { trajectory } = this.shot;
    const solids = trajectory.objects.map(({ id, removed }) => (removed ? undefined : solidOf(trajectory, id, frame)));
    const poses = solids.map((solid) => solid && [solid.x, solid.y, solid.z, solid.orientation].join());
    const former = this.drawn;
    if (poses.every((pose, index) => pose === former[index]?.pose)) return undefined;
    for (const object of former) if (object) this.restore(object.area);
    this.drawn = solids.map(
      (solid, index) => solid && { pose: poses[index] as string, area: this.add(solid, index + 1) },
    );
    return enclosing(
      this.drawn.flatMap((now, index) => (now?.pose === former[index]?.pose ? [] : [now?.area, former[index]?.area])),
    );
  }

  /** The box around an object's pixels in the present frame, if it has any. */
  objectBox(index: number): Bounds | undefined {
    const area = this.drawn[index]?.area;
    return area && this.boxWithin(area, index + 1);
  }

  private add(solid: Solid, label: number): Bounds {
    const { labels, depths } = this;
    const { size } = this.shot;
    const area = wholePixels(boundsOf(solid, this.frustum, size), size);
    const rays = new LocalRays(solid, this.rays);
    for (let row = area.top; row < area.bottom; row++) {
      for (let column = area.left, at = row * size.width + column; column < area.right; column++, at++) {
        const depth = rays.depth(column, row);
        if (!(depth < (depths[at] as number) * (1 - BIAS))) continue;
        depths[at] = depth;
        labels[at] = label;
      }
    }
    return area;
  }

  private restore({ left, top, right, bottom }: Bounds): void {
    const { width } = this.shot.size;
    for (let start = top * width + left; start < bottom * width; start += width) {
      this.labels.set(this.still.labels.subarray(start, start + right - left), start);
      this.depths.set(this.still.depths.subarray(start, start + right - left), start);
    }
  }

  private boxWithin({ left, top, right, bottom }: Bounds, label: number): Bounds | undefined {
    const { width } = this.shot.size;
    const rows = Array.from({ length: bottom - top }, (_, index) => {
      const row = top + index;
      const line = this.labels.subarray(row * width + left, row * width + right);
      const first = line.indexOf(label);
      return first < 0
        ? undefined
        : { left: left + first, top: row, right: left + line.lastIndexOf(label) + 1, bottom: row + 1 };
    });
    return enclosing(rows);
  }
}

function wholePixels({ left, top, right, bottom }: Bounds, { width, height }: Size): Bounds {
  const within = (value: number, limit: number): number => Math.min(limit, Math.max(0, value)) | 0;
  return {
    left: within(Math.floor(left), width),
    top: within(Math.floor(top), height),
    right: within(Math.ceil(right), width),
    bottom: within(Math.ceil(bottom), height),
  };
}

function enclosing(areas: readonly (Bounds | undefined)[]): Bounds | undefined {
  const filled = areas.filter((area): area is Bounds => !!area && area.left < area.right && area.top < area.bottom);
  if (filled.length === 0) return undefined;
  return filled.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}
