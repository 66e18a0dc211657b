import { loadSimulator } from "@hvcr/physics-sim";
import { explainer, rationaleText } from "@hvcr/rationales";
import { describeScene, findScenes, seeded } from "@hvcr/scenario-kit";
import type { Scene } from "@hvcr/schemas";
import { beforeAll, expect, test } from "vitest";
import { namesOf } from "../../../test/names-of.js";
import { familiesIn } from "../../scenarios/test/check-simulated-answers.js";
import { checkRationales, isTrue } from "./check-rationales.js";

let scene: Scene;
let questions: any[];

beforeAll(async () => {
  const { name, subjects } = familiesIn("table").find((family) => family.name.startsWith("double-preemption/"));
  const [accepted] = (await findScenes(subjects, { random: seeded(name), setting: "basic" })).scenes;
  scene = accepted.scene;
  questions = describeScene(accepted, seeded(name)).questions.map((each, at) => ({ ...each, id: `q${at}` }));
});

const ofType = (wanted) => questions.find(({ type }) => type === wanted);

test("every claim is true of its world, and no two rationales are alike", async () => {
  const texts = await checkRationales(scene, questions);
  expect(new Set(texts).size).toBe(questions.filter(({ basis }) => basis === "simulated").length);
  expect(texts.join(" ")).toContain("from reaching");
});

test("a rationale goes from what happened to the answer, and its claims tell the worlds apart", async () => {
  const { sentences } = (await explainer(scene))(ofType("counterfactual_reasoning"));
  expect([...new Set(sentences.map(({ step }) => step))]).toEqual(["happened", "change", "consequence", "answer"]);
  const video = (await loadSimulator())(scene, { names: namesOf(scene) });
  const imagined = sentences.filter(({ step }) => step === "consequence").flatMap(({ claims }) => claims);
  expect(imagined.some(({ fact }) => !isTrue(fact, video))).toBe(true);
});

test("the wording depends on the question's id alone", async () => {
  const question = ofType("necessary_cause");
  const text = async (id) => rationaleText((await explainer(scene))({ ...question, id }));
  expect(await text("a")).toBe(await text("a"));
  expect(await text("a")).not.toBe(await text("b"));
});

test("a wrong stored answer is refused, and an outcome that is told by code gets no rationale", async () => {
  const [explain, question] = [await explainer(scene), ofType("necessary_cause")];
  expect(() => explain({ ...question, options: question.options.toReversed() })).toThrow(/does not give its stored/);
  const outcome = { ...question.query.outcome, condition: undefined };
  expect(explain({ ...question, query: { ...question.query, outcome } })).toBeUndefined();
});

test("an event that did not take place is ruled out from the video, with nothing supposed", async () => {
  const question = ofType("necessary_cause");
  const events = question.query.events.map((event) => ({ ...event, happens: false }));
  const query = { ...question.query, events, intervention: undefined, worlds: [[]] };
  const [text] = await checkRationales(scene, [{ ...question, query, options: ["Yes", "No"], answer: ["B"] }]);
  expect(text).toMatch(/In fact, the \w+ \w+ \w+ moved\. .*cannot have been necessary/);
  expect(text).not.toMatch(/suppose|imagine|consider/i);
});
