import { InputError, parseQuestion, parseTrajectory, seeded } from "@hvcr/schemas";
import { expect, test } from "vitest";

const question = {
  ...{ id: "v-01", videoId: "v", video: null, split: "synthetic", scenario: "switch", setting: "basic" },
  ...{ rung: "counterfactual", type: "necessary_cause", format: "yes_no", question: "Was it?", options: ["Yes", "No"] },
  ...{ answer: ["B"], basis: "simulated" },
};

test("a sound question passes as it is", () => {
  expect(parseQuestion(question, "row")).toBe(question);
});

test.each([
  [{ type: "guess" }, /^row: type must be one of/],
  [{ answer: ["C"] }, /^row: .*answer/],
  [{ videoId: "../v" }, /^row: videoId/],
  [{ colour: "red" }, /colour is not a field here/],
])("%o is refused by place and cause", (change, message) => {
  expect(() => parseQuestion({ ...question, ...change }, "row")).toThrow(message);
});

test("a trajectory needs a pose for each object", () => {
  const objects = [{ id: 0, color: "red", material: "metal", shape: "cube" }];
  expect(() =>
    parseTrajectory({ formatVersion: 1, fps: 25, halfSize: 1, objects, poses: [[]], collisions: [] }, "t"),
  ).toThrow(InputError);
});

test("a fork does not depend on what has been drawn", () => {
  const used = seeded("7");
  used.shuffle([1, 2, 3]);
  expect(used.fork("a").between(0, 1)).toBe(seeded("7").fork("a").between(0, 1));
  expect(used.fork("a").between(0, 1)).not.toBe(used.fork("b").between(0, 1));
});
