import { type Size, viewpointOf } from "@hvcr/camera";
import { degrees, frustumOf, radians } from "@hvcr/camera/geometry";
import { PerspectiveCamera, Quaternion, Scene, Vector3 } from "three";
import type { Shot } from "../shot.js";
import { buildLights, type Lights } from "./lights.js";
import { floorMesh, objectMesh, type SolidMesh, type Surface, sceneryMesh } from "./meshes.js";
import { untwisted } from "./untwisted.js";

/** A trajectory as a three.js scene: what every back end draws. */
export interface SceneGraph {
  scene: Scene;
  camera: PerspectiveCamera;
  size: Size;
  /** The trajectory's `halfSize`, which sets the scale of bevels, patterns and the blur of shadows. */
  halfSize: number;
  lights: Lights;
  floor: Surface;
  /** In the trajectory's order. The mesh of a removed object is not `visible`. */
  objects: SolidMesh[];
  scenery: SolidMesh[];
  /** Moves the meshes to their places in a frame. */
  pose(frame: number): void;
  /** Frees what a `WebGLRenderer` holds for this scene on the GPU. */
  dispose(): void;
}

export function sceneGraph(shot: Shot): SceneGraph {
  const { trajectory, look, size } = shot;
  const frustum = frustumOf(shot.camera, size);
  const target = new Vector3(...shot.camera.target);
  const distance = target.distanceTo(new Vector3(...frustum.eye));
  const { azimuth } = viewpointOf(shot.camera);

  const fov = degrees(2 * Math.atan(frustum.halfHeight));
  const camera = new PerspectiveCamera(fov, size.width / size.height, distance / 20, distance * 100);
  camera.position.fromArray(frustum.eye);
  camera.up.fromArray(frustum.up);
  camera.lookAt(target);

  const lights = buildLights(look, azimuth, target, 2 * distance * Math.max(frustum.halfWidth, frustum.halfHeight));
  const floor = floorMesh(shot, distance * 200);
  const objects = trajectory.objects.map((object) => objectMesh(object, shot));
  const scenery = trajectory.scenery.map((piece) => sceneryMesh(piece, shot));
  const meshes = [floor, ...objects, ...scenery].map(({ mesh }) => mesh);

  const scene = new Scene();
  scene.background = floor.mesh.material.color;
  scene.add(camera, lights.ambient, lights.key, lights.key.target, lights.fill, lights.fill.target, ...meshes);

  const squareToPicture = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), radians(azimuth + 90));
  const pose = (frame: number): void => {
    const poses = trajectory.poses[frame];
    if (!poses) throw new RangeError(`there is no frame ${frame}; the last is ${trajectory.poses.length - 1}`);
    poses.forEach(({ position, orientation }, index) => {
      const { mesh, shape } = objects[index] as SolidMesh;
      mesh.position.fromArray(position);
      mesh.quaternion.fromArray(orientation).normalize();
      // The shine on a round icon stands for a lamp's, so it does not turn with the object.
      if (look.shading === "flat" && shape !== "cube")
        mesh.quaternion.fromArray(untwisted(shape, mesh.quaternion.toArray())).multiply(squareToPicture);
    });
  };
  const dispose = (): void => {
    lights.key.dispose();
    for (const { geometry, material } of meshes) {
      geometry.dispose();
      material.map?.dispose();
      material.dispose();
    }
  };
  pose(0);
  return { scene, camera, size, halfSize: trajectory.halfSize, lights, floor, objects, scenery, pose, dispose };
}
