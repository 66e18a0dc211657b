import { reconstructStack, SolverThreads, toldObserver } from "@hvcr/baselines/solver";
import { seeded } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { range } from "d3-array";
import { afterAll, expect, test } from "vitest";
import { BLOCKS, fallWithout, framesOfStack, SCENE } from "./stack-scene.js";

const threads = new SolverThreads();
afterAll(() => threads.close());
const frames = await framesOfStack(range(0, 61, 3));
const fallen = ({ right }) => BLOCKS.filter((_, at) => right[at]);

test("it measures each box, and a thrown, a rolled and a dropped ball, to a few centimetres", async () => {
  const { fits, camera, doubt } = await threads.reconstructStack(frames);
  expect(doubt).toBeUndefined();
  const [{ objects, scenery }] = fits;
  expect(camera.position[2] / 7.2).toBeCloseTo(1, 1);
  expect(objects.map(({ name }) => name).sort()).toEqual(SCENE.objects.map(({ name }) => name).sort());
  expect(scenery).toHaveLength(2);

  // An error in the camera moves everything alike, so places are compared from the platform's middle.
  const fromPlatform = ({ position }, [platform]) => position.map((at, axis) => at - platform.position[axis]);
  for (const real of SCENE.objects) {
    const fitted = objects.find(({ name }) => name === real.name);
    // The balls start some 3 m out, where a hundredth of the scale is 3 cm.
    const most = real.shape === "cube" ? 0.05 : 0.1;
    expect(distance(fromPlatform(fitted, scenery), fromPlatform(real, SCENE.scenery)), real.name).toBeLessThan(most);
    expect(distance(fitted.size.toSorted(), real.size.toSorted()), real.name).toBeLessThan(0.04);
    expect(distance(fitted.velocity, real.velocity), real.name).toBeLessThan(0.15);
  }
}, 120_000);

test("it says which blocks would have fallen, as does an observer who is told the scene", async () => {
  const stack = await threads.reconstructStack(frames);
  for (const answer of [(query) => threads.answerStack(stack, query), toldObserver(SCENE, seeded("told"))]) {
    expect(fallen(await answer(fallWithout("the blue ball")))).toEqual(["the red block"]);
    expect(fallen(await answer(fallWithout("the red ball")))).toEqual(["the black block"]);
  }
  expect(await threads.answerStack(stack, fallWithout("the cyan ball"))).toMatchObject({
    confidence: 0.5,
    doubt: "the cyan ball was not found",
  });
}, 120_000);

test("it doubts its fits when the frames' times do not suit any flight", async () => {
  const stack = await threads.reconstructStack(
    frames.map(({ jpeg, time }, at) => ({ jpeg, time: time + 0.04 * (at % 2) })),
  );
  expect(await threads.answerStack(stack, fallWithout("the red ball"))).toMatchObject({
    doubt: expect.stringMatching(/flight/),
  });
}, 120_000);

test("it recovers nothing from one frame, or from frames in which nothing moves", async () => {
  expect(await reconstructStack(frames.slice(0, 1))).toBeUndefined();
  expect(await reconstructStack([frames[0], { ...frames[0], time: 1 }])).toBeUndefined();
  expect((await threads.answerStack(undefined, fallWithout("the red ball"))).right).toBeUndefined();
}, 120_000);
