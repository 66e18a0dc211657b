import type { Document, Node } from "@gltf-transform/core";
import type { Trajectory } from "@hvcr/schemas";
import { Quaternion } from "three";
import type { SolidMesh } from "../scene/meshes.js";
import type { SceneGraph } from "../scene/scene-graph.js";
import { floatAccessor } from "./accessor.js";

/** One animation, with a key for each node's position and orientation in every frame. */
export function addAnimation(
  document: Document,
  graph: SceneGraph,
  moving: readonly { part: SolidMesh; node: Node }[],
  { poses, fps }: Trajectory,
): void {
  if (moving.length === 0) return;
  const tracks = moving.map((each) => ({ ...each, translation: [] as number[], rotation: [] as number[] }));
  for (const frame of poses.keys()) {
    graph.pose(frame);
    for (const { part, translation, rotation } of tracks) {
      const { position, quaternion } = part.mesh;
      // q and -q are one orientation, but Blender takes the long way between keys of opposite signs.
      const flips = frame > 0 && quaternion.dot(new Quaternion().fromArray(rotation, rotation.length - 4)) < 0;
      translation.push(...position.toArray());
      rotation.push(...quaternion.toArray().map((value) => (flips ? -value : value)));
    }
  }

  const animation = document.createAnimation("motion");
  const times = floatAccessor(
    document,
    "SCALAR",
    poses.map((_, frame) => frame / fps),
  );
  for (const track of tracks) {
    for (const [path, type] of [
      ["translation", "VEC3"],
      ["rotation", "VEC4"],
    ] as const) {
      const sampler = document
        .createAnimationSampler()
        .setInput(times)
        .setOutput(floatAccessor(document, type, track[path]));
      const channel = document.createAnimationChannel().setTargetNode(track.node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
  }
}
