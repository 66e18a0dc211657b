import { isMark, solidOf, viewpointOf } from "@hvcr/camera";
import type { Form, Solid } from "@hvcr/camera/geometry";
import type { ObjectId, Scenery, TrajectoryObject, Vector3 } from "@hvcr/schemas";
import { type BufferGeometry, Mesh, PlaneGeometry } from "three";
import type { Shot } from "../shot.js";
import { type Bevel, bevelOf, CROWN } from "./bevel.js";
import { solidGeometry } from "./geometry.js";
import { icon } from "./icons.js";
import { matte, metal, type SurfaceMaterial } from "./materials.js";
import { type Pattern, type Projection, projectUvs } from "./pattern.js";
import { namedPattern } from "./patterns.js";

export interface Surface {
  /** Its geometry is in metres. */
  mesh: Mesh<BufferGeometry, SurfaceMaterial>;
  /** How the material's `map` lies on it, if it has one. */
  projection: Projection | undefined;
}

/** An object or a piece of scenery: its mesh, and the exact form that the mesh stands for. */
export interface SolidMesh extends Surface {
  id: ObjectId;
  shape: Form;
  size: Vector3;
  bevel: Bevel;
}

export function floorMesh({ look, camera, trajectory }: Shot, side: number): Surface {
  const pattern = namedPattern(look.floor.pattern, trajectory.halfSize);
  const floor = surface(new PlaneGeometry(side, side), matte(look.floor.color, look, pattern), pattern);
  floor.mesh.position.set(camera.target[0], camera.target[1], 0);
  return floor;
}

export function objectMesh(object: TrajectoryObject, { look, camera, trajectory }: Shot): SolidMesh {
  const { halfSize } = trajectory;
  const solid = solidOf(trajectory, object.id);
  const isFlat = look.shading === "flat";
  const pattern = isFlat ? icon(solid, object.material, halfSize) : namedPattern(look.objects.pattern, halfSize);
  const color = look.objects.palette[object.color][object.material];
  const material =
    object.material === "metal" && !isFlat
      ? metal(color, look, pattern, { shape: object.shape, azimuth: viewpointOf(camera).azimuth })
      : matte(color, look, pattern);
  const part = solidMesh(object.id, solid, bevelOf(solid, halfSize, CROWN[object.material]), material, pattern);
  part.mesh.castShadow = !isFlat;
  part.mesh.visible = !object.removed;
  return part;
}

export function sceneryMesh(piece: Scenery, { look, trajectory }: Shot): SolidMesh {
  const { halfSize } = trajectory;
  const solid = solidOf(trajectory, piece.id);
  const isFlat = look.shading === "flat";
  const ownPattern = (): Pattern | undefined =>
    isFlat ? icon(solid, "rubber", halfSize) : namedPattern(look.scenery.pattern, halfSize);
  const pattern = isMark(piece) ? undefined : ownPattern();
  const color = piece.color ? look.objects.palette[piece.color].rubber : look.scenery.colors[piece.kind];
  const part = solidMesh(piece.id, solid, bevelOf(solid, halfSize / 2, 0), matte(color, look, pattern), pattern);
  part.mesh.castShadow = !isFlat && !isMark(piece);
  return part;
}

function solidMesh(id: ObjectId, solid: Solid, bevel: Bevel, material: SurfaceMaterial, pattern?: Pattern): SolidMesh {
  const { mesh, projection } = surface(solidGeometry(solid, bevel), material, pattern);
  mesh.position.set(solid.x, solid.y, solid.z);
  mesh.quaternion.fromArray(solid.orientation).normalize();
  return { id, shape: solid.form, size: solid.size, bevel, mesh, projection };
}

function surface(geometry: BufferGeometry, material: SurfaceMaterial, pattern?: Pattern): Surface {
  if (pattern) projectUvs(geometry, pattern.projection);
  const mesh = new Mesh(geometry, material);
  mesh.receiveShadow = true;
  return { mesh, projection: pattern?.projection };
}
