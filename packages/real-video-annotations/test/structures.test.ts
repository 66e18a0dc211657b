import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClipFolder, examine, STRUCTURES } from "@hvcr/real-video-annotations";
import { STRUCTURES as DECLARED } from "@hvcr/structures";
import { beforeAll, expect, test } from "vitest";
import { scratchPaths } from "../../../test/support.js";
import { affirmed, crash } from "./folder.js";

const scratch = scratchPaths();
const folder = new ClipFolder(scratch());
beforeAll(() => {
  mkdirSync(folder.dir);
  writeFileSync(join(folder.dir, crash.clip.path), "");
});

const VERBS = ["jump", "shoot", "pass", "block", "spin", "fall", "score"];

/** Each role is played by a player of its own, a tenth of a second after the one before. */
function examined(scenario: string, changes: Record<string, object> = {}) {
  const roles = Object.entries(STRUCTURES[scenario].roles);
  const events = roles.map(([role, { happens }], place) => [
    role,
    {
      subject: role === "other" ? "taken" : role,
      does: VERBS[place],
      time: happens ? 1.5 + place / 10 : undefined,
      ...changes[role],
    },
  ]);
  const entities = Object.fromEntries(roles.map(([role], place) => [role, `player ${place + 1}`]));
  return examine({ ...crash, scenario, entities, events: Object.fromEntries(events) }, "a.yaml", folder, {
    decode: false,
  });
}

test("every declared structure is offered", () => {
  expect(Object.keys(STRUCTURES)).toEqual(Object.values(DECLARED).map(({ id }) => id));
});

test.each([
  ["symmetric-overdetermination", [], ["first", "second"]],
  ["switch", [], ["taken"]],
  ["late-preemption", [], ["first"]],
  ["early-preemption", [], ["first"]],
  ["double-preemption", ["!block", "hit", "prevention"], ["hit"]],
  ["bogus-preemption", ["!link"], ["!threat"]],
  ["short-circuit", ["approach", "prevention"], ["approach"]],
  ["dependent-preemption", ["firstApproach"], ["firstApproach"]],
])("%s asks all eight types, with the textbook's answers", async (scenario, necessary, responsible) => {
  const { problems, questions } = await examined(scenario);
  expect(problems).toEqual([]);
  expect(new Set(questions.map(({ type }) => type)).size).toBe(8);
  expect(affirmed(questions, "necessary_cause")).toEqual(necessary);
  expect(affirmed(questions, "responsibility")).toEqual(responsible);
});

test.each([
  ["symmetric-overdetermination", { second: { time: 2 }, outcome: { time: 2 } }, "events.second.time"],
  ["dependent-preemption", { secondApproach: { time: 1.5 }, secondHit: { time: 1.6 } }, "events.secondHit.time"],
  ["double-preemption", { prevention: { time: 2.05 } }, "events.hit.time"],
  ["early-preemption", { backup: { time: 2 } }, "events.backup.time"],
  ["switch", { other: { subject: "outcome" } }, "events.other.subject"],
])("%s refuses events that tell another story", async (scenario, changes, field) => {
  expect((await examined(scenario, changes)).problems.map((problem) => problem.field)).toEqual([field]);
});
