import type { Size } from "@hvcr/camera";
import { type Frustum, type PixelRays, pixelRays, radians } from "@hvcr/camera/geometry";
import { Vector3 } from "three";
import type { SceneGraph } from "../scene/scene-graph.js";
import { Lighting } from "./lighting.js";

/** What all bodies of a scene share. */
export interface RenderContext {
  frustum: Frustum;
  rays: PixelRays;
  size: Size;
  lighting: Lighting;
  /** Shading measures lengths in this unit, which is in metres. */
  halfSize: number;
  /** The width of a pixel where the line of sight meets the floor, in metres. */
  pixelWidth: number;
}

export function renderContext({ camera, size, lights, halfSize, floor }: SceneGraph): RenderContext {
  const axis = (x: number, y: number, z: number): Frustum["up"] =>
    new Vector3(x, y, z).applyQuaternion(camera.quaternion).toArray();
  const halfHeight = Math.tan(radians(camera.fov) / 2);
  const frustum = {
    eye: camera.position.toArray(),
    right: axis(1, 0, 0),
    up: axis(0, 1, 0),
    forward: axis(0, 0, -1),
    halfWidth: halfHeight * camera.aspect,
    halfHeight,
  };
  const pixelWidth = (2 * halfHeight * camera.position.distanceTo(floor.mesh.position)) / size.height;
  return { frustum, rays: pixelRays(frustum, size), size, lighting: new Lighting(lights), halfSize, pixelWidth };
}
