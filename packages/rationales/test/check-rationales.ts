// Tests each claim against a simulation of its own, and its words against its data, with none of the package's code.
import { closestApproach, conditionHolds, gapAt, loadSimulator, onCollisionCourse } from "@hvcr/physics-sim";
import { explainer, rationaleText } from "@hvcr/rationales";
import { describeScene, findScenes, seeded } from "@hvcr/scenario-kit";
import { describeObject } from "@hvcr/schemas";
import { expect } from "vitest";
import { namesOf } from "../../../test/names-of.js";

const speed = (rollout, id, frame) => Math.hypot(...rollout.pose(id, frame).velocity);

export function isTrue(fact, rollout): boolean {
  const { object, other, frame, metres } = fact;
  return {
    condition: () => conditionHolds(fact.condition, rollout) === fact.holds,
    hits: () =>
      rollout.firstContact(object, other) === frame &&
      (Boolean(rollout.scenery(other)) || speed(rollout, object, frame - 1) >= speed(rollout, other, frame - 1)),
    "never-hits": () => rollout.firstContact(object, other) === undefined,
    starts: () => !rollout.isMoving(object, frame - 1) && rollout.isMoving(object, frame),
    "leaves-course": () =>
      onCollisionCourse(rollout, object, other, frame - 1) &&
      !onCollisionCourse(rollout, object, other, frame) &&
      rollout.firstContact(object, other) === undefined,
    "off-course": () => metres > 0 && closestApproach(rollout, object, other, frame - 1) === metres,
    misses: () => {
      const gaps = rollout.trajectory.poses.map((_, at) => gapAt(rollout, object, other, at));
      const isNearest =
        Math.min(...gaps.slice(rollout.findFrame((at) => speed(rollout, object, at) > 0.05))) === metres &&
        gaps[frame] < metres + 0.002;
      return isNearest && rollout.firstContact(object, other) === undefined;
    },
    stacked: () => !fact.bears || rollout.pose(object, 0).position[2] < rollout.pose(other, 0).position[2],
    apart: () => gapAt(rollout, object, other, 0) > 0.02,
    collapses: () => conditionHolds({ kind: "falls", object }, rollout),
    untouched: () => rollout.collisions(object).length === 0,
  }[fact.kind]();
}

const VERBS = {
  moves: "move[sd]?",
  "moves-toward": "head(s|ed)? straight for",
  collides: "collide[sd]? with",
  enters: "enter(s|ed)?",
  topples: "(falls?|fell|fallen) over",
  falls: "end(s|ed)? on the floor",
  present: "there",
};

/** What the words of a fact must look like. `hit` is the hit that its sentence starts with. */
function wordsFor(fact, name, hit): RegExp {
  const { object, other, condition, holds } = fact;
  const gap = () => `${fact.metres.toFixed(fact.metres < 0.095 ? 2 : 1)} m`;
  const pattern = {
    condition: () =>
      `(the .*)?${condition.object}((,| and) .*?)? (still |is |was |does |do |did )*${holds ? "(?<!not )" : "not "}${VERBS[condition.kind]}` +
      `${condition.other ? ` ${condition.other}` : ""}${condition.after ? ` after meeting ${condition.after}` : ""}`,
    hits: () =>
      `${name(object)} (still )?(hits?|strikes|struck|(runs|ran|bumps|bumped) into|collide[sd] with) ` +
      (name(object) === name(other) ? "another" : name(other)),
    "never-hits": () => `${name(object)} (never|no longer) (hits|reaches) ${name(other)}`,
    starts: () => object === hit.other && "(sets?|gets|got) it (moving|in motion)",
    "leaves-course": () =>
      `${object === hit.object ? "(is|was) kept" : "(keeps|kept) it"} from reaching ${name(other)}`,
    "off-course": () => `${name(object)} (is|was) set to pass ${gap()} wide of ${name(other)} anyway`,
    misses: () =>
      `${name(object)} (still )?` +
      (fact.seconds
        ? `misse[sd] ${name(other)} by ${gap()}, crossing its path ${fact.seconds.toFixed(1)} s too ${fact.manner}`
        : fact.manner === "past"
          ? `sets? off ${gap()} from ${name(other)}, already moving away from it`
          : fact.manner === "unfinished"
            ? `(is|was) (still )?${gap()} short of ${name(other)} at the end of the clip`
            : `(passe[sd]|stops|stopped) ${gap()} ${fact.manner}( of)? ${name(other)}`),
    stacked: () =>
      fact.bears
        ? `(.*support(s|ed) .*${name(other)}.*|(stands|stood) above ${name(object)}|${name(other)} weighed on .*${name(object)}.*)`
        : `.*(stands|stood) in the same stack as .*${name(other)}.*`,
    apart: () => `${name(object)} stood apart from ${name(other)}`,
    collapses: () => `.*${name(object)}.* (comes?|came) down before anything hits (it|them)`,
    untouched: () => `(${name(object)} hit nothing|nothing hits? ${name(object)})`,
  }[fact.kind]();
  const unnamed = condition && !holds ? `|^none of (the others|those asked about) ${VERBS[condition.kind]}$` : "";
  return new RegExp(`^${pattern}$${unnamed}`);
}

/** Checks every rationale of a scene, and gives their texts. */
export async function checkRationales(scene, questions): Promise<string[]> {
  const [engine, explain] = [await loadSimulator(), await explainer(scene)];
  const rollouts = new Map();
  const simulator = (_, { interventions }) => {
    const key = JSON.stringify(interventions);
    if (!rollouts.has(key)) rollouts.set(key, engine(scene, { interventions, names: namesOf(scene) }));
    return rollouts.get(key);
  };
  const name = (id) => {
    const piece = scene.scenery.find((each) => each.id === id);
    return piece ? (piece.name ?? `a ${piece.kind}`) : describeObject(scene.objects.find((each) => each.id === id));
  };

  return questions.flatMap((question) => {
    const rationale = explain({ id: question.question, ...question });
    expect(rationale !== undefined, question.question).toBe(question.basis === "simulated");
    if (!rationale) return [];
    const whole = rationaleText(rationale);
    const verdict = question.query.options
      ? question.answer.join("(, | and )")
      : question.options["AB".indexOf(question.answer[0])].toLowerCase();
    expect(whole).toMatch(new RegExp(` ${verdict}\\.$`));
    expect(whole).not.toMatch(/\s[.,]|\s\s|undefined/);
    expect(whole).not.toMatch(/(the \w+ \w+ \w+ collide[sd] with the \w+ \w+ \w+) and \1 after/);
    const allowed = [[], ...question.query.worlds].map((world) => JSON.stringify(world));

    // What the reader has been asked to suppose, and the last hit that was told of that world.
    let [supposed, lastHit] = ["", 0];
    for (const { step, text, claims } of rationale.sentences) {
      const lower = text.toLowerCase();
      const lead = /^when,? .*?(at rest|away|to the floor|is changed),(?! whether)/.exec(lower)?.[0] ?? "";
      if (step === "change" || lead)
        [supposed, lastHit] = [(/addition|also|on top/.test(lower) ? supposed : "") + (lead || lower), 0];
      let [rest, hit] = [lower.slice(lead.length), undefined];
      for (const { words, fact, worlds } of claims) {
        if (fact.kind === "hits") hit = fact;
        expect(words, whole).toMatch(wordsFor(fact, name, hit));
        expect(lower, whole).toContain(words);
        rest = rest.replace(words, "");
        for (const world of worlds) {
          expect(allowed).toContain(JSON.stringify(world));
          expect(isTrue(fact, simulator(scene, { interventions: world })), `"${words}" in: ${whole}`).toBe(true);
          if (step === "happened") expect(world).toEqual([]);
          else for (const change of world) expect(supposed, whole).toContain(change.object ?? change.objects[0]);
        }
        if (fact.kind !== "hits") continue;
        expect(fact.frame, whole).toBeGreaterThanOrEqual(lastHit);
        const time = / at ([\d.]+) s\b/.exec(text)?.[1];
        if (time) expect(Math.abs(Number(time) - fact.frame / scene.fps)).toBeLessThan(0.051);
        lastHit = fact.frame;
      }
      // No object is spoken of outside a claim, except in naming a case.
      if (step === "happened" || step === "consequence")
        for (const { id } of scene.objects) expect(rest, whole).not.toContain(name(id));
    }
    return [whole];
  });
}

export async function checkFamily({ name, subjects }): Promise<string[]> {
  const { scenes } = await findScenes(subjects, { random: seeded(name), setting: "one-moving" });
  const texts: string[] = [];
  for (const accepted of scenes)
    texts.push(...(await checkRationales(accepted.scene, describeScene(accepted, seeded(name)).questions)));
  expect(texts.length).toBeGreaterThan(0);
  return texts;
}
