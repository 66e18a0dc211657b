import { loadSimulator } from "@hvcr/physics-sim";
import { cameraFor } from "@hvcr/renderer";
import { definePack, definePreset, tableEpisodes } from "@hvcr/scenario-kit";

const sphere = (id, color, [x, y], velocity) => ({
  ...{ id, color, material: "rubber", shape: "sphere", size: [0.5, 0.5, 0.5], mass: 1 },
  ...{ position: [x, y, 0.25], velocity: [...velocity, 0], orientation: [0, 0, 0, 1], spin: [0, 0, 0] },
});

/** Red hits gray. Blue would have hit it later, and then green. Yellow passes wide. */
const scene = {
  formatVersion: 3,
  world: "table",
  fps: 25,
  frameCount: 100,
  physics: { halfSize: 0.25, restitution: 0.8, damping: 0, friction: 0, floorFriction: 0, gravity: 0, spins: false },
  objects: [
    sphere(0, "gray", [0, 0], [0, 0]),
    sphere(1, "red", [-1.5, 0], [2, 0]),
    sphere(2, "blue", [0, -3.5], [0, 2]),
    sphere(3, "green", [-4.5, 4.5], [1.5, -1.5]),
    sphere(4, "yellow", [-4, -1], [0, -0.5]),
  ],
  scenery: [],
};

async function videos() {
  const { trajectory } = (await loadSimulator())(scene);
  return [{ item: { scene }, trajectory: { ...trajectory, camera: cameraFor(trajectory) }, questions: [] }];
}

export default definePack({
  name: "lanes",
  presets: [
    definePreset({ name: "lanes", count: 1, videos, episodes: tableEpisodes }),
    definePreset({ name: "broken", count: 1, videos: () => Promise.reject(new Error("red is the cause")) }),
  ],
});
