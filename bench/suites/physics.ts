import { headingNoise, loadSimulator, motionEvents } from "@hvcr/physics-sim";
import {
  type Physics,
  type Scene,
  type SceneObject,
  type Scenery,
  type Shape,
  seeded,
  type Vector2,
  type Vector3,
} from "@hvcr/schemas";
import { cost, medianOf, report, type Suite } from "../measure.js";

type Unnumbered<T> = Omit<T, "id">;

function object(
  shape: Shape,
  [x, y]: Vector2,
  [vx, vy]: Vector2 = [0, 0],
  size: Vector3 = [0.5, 0.5, 0.5],
): Unnumbered<SceneObject> {
  const place = { position: [x, y, size[2] / 2], orientation: [0, 0, 0, 1] } satisfies Partial<SceneObject>;
  return { shape, color: "red", material: "metal", size, mass: 1, ...place, velocity: [vx, vy, 0], spin: [0, 0, 0] };
}

function piece(kind: Scenery["kind"], [x, y]: Vector2, [length, width]: Vector2): Unnumbered<Scenery> {
  return { kind, size: [length, width, 0.5], position: [x, y, 0.25], orientation: [0, 0, 0, 1] };
}

function scene(
  frameCount: number,
  laws: Partial<Physics>,
  objects: Unnumbered<SceneObject>[],
  scenery: Unnumbered<Scenery>[] = [],
): Scene {
  return {
    formatVersion: 2,
    world: laws.gravity ? "room" : "table",
    fps: 25,
    frameCount,
    physics: {
      halfSize: 0.25,
      restitution: 0.8,
      damping: 0.1,
      friction: 0,
      floorFriction: 0,
      gravity: 0,
      spins: false,
      ...laws,
    },
    objects: objects.map((one, id) => ({ id, ...one })),
    scenery: scenery.map((one, index) => ({ id: objects.length + index, ...one })),
  };
}

/** A chain of three collisions, and two bystanders. */
const SIX = [
  object("sphere", [-4, 0], [2, 0]),
  object("cube", [-2, 0.05]),
  object("cylinder", [0, 0.1]),
  object("sphere", [2, 0.2]),
  object("cube", [0, 4], [0.5, -0.2]),
  object("sphere", [-3, -3], [1, 0]),
];

/** Elastic balls come in from the right, toward a gate in the left wall. */
const GATE = scene(
  151,
  { restitution: 1, damping: 0 },
  [object("sphere", [7, 1], [-1.7, 1]), object("sphere", [7, 4], [-1.7, -0.9]), object("sphere", [2, 2.5])],
  [
    ...[0, 5].map((y) => piece("wall", [3.3, y], [6.6, 0.17])),
    ...[0.8, 4.2].map((y) => piece("wall", [0, y], [0.17, 1.7])),
    piece("gate", [-0.25, 2.5], [0.02, 1.7]),
  ],
);

const DOMINOES = scene(150, { gravity: 9.81, restitution: 0.3, friction: 0.4, floorFriction: 0.8, spins: true }, [
  { ...object("sphere", [-2, 0], [3, 0], [0.7, 0.7, 0.7]), mass: 2, spin: [0, 3 / 0.35, 0] },
  ...Array.from({ length: 8 }, (_, index) => object("cube", [index * 0.7, 0], [0, 0], [0.14, 0.5, 1])),
]);

/** CPU milliseconds for one run. */
function timeOf(runs: number, run: () => unknown): Promise<number> {
  const work = (): void => {
    for (let left = runs; left > 0; left--) run();
  };
  return medianOf(5, async () => (await cost(work)).cpu / runs);
}

export const suite: Suite = async () => {
  const simulator = await loadSimulator();
  const [plain, spinning] = [scene(200, {}, SIX), scene(200, { spins: true, friction: 0.3 }, SIX)];
  report(
    "Table, six objects for 200 frames: rollouts a CPU second",
    1000 / (await timeOf(500, () => simulator(plain))),
    "",
    { atLeast: 1000 },
  );
  report("  with spin and friction", 1000 / (await timeOf(500, () => simulator(spinning))), "");

  const perturb = headingNoise({ degrees: 2, from: GATE.objects.map(({ id }) => [id, 0]), random: seeded("noise") });
  report(
    "1,000 noisy rollouts of three balls among walls, CPU",
    await timeOf(200, () => simulator(GATE, { perturb })),
    "s",
    { atMost: 5 },
  );

  report("Room, a ball and eight dominoes for 6 s, CPU", await timeOf(10, () => simulator(DOMINOES)), "ms");
  report("  with its events", await timeOf(2, () => motionEvents(simulator(DOMINOES))), "ms");
};
