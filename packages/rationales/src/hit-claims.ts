import { onCollisionCourse } from "@hvcr/physics-sim";
import type { Random } from "@hvcr/schemas";
import { type Inflection, predicate } from "./grammar.js";
import type { Hit } from "./hits.js";
import type { Claim, WorldChanges } from "./rationale.js";
import type { SceneSimulation } from "./scene-simulation.js";

/** For hitting something that stands still. Where both move, neither is more the hitter. */
const ONE_SIDED = ["hit", "strike", "run into", "bump into"];
const MUTUAL = ["collide with", "run into"];

/** "The cube hit the ball", and then what that did: "set it moving", or "knocked it off its course toward the gate". */
export function hitClaims(
  simulation: SceneSimulation,
  hit: Hit,
  world: WorldChanges,
  inflection: Inflection,
  random: Random,
): Claim[] {
  const { object, other, frame } = hit;
  const rollout = simulation.rollout(world);
  const isScenery = rollout.scenery(other) !== undefined;
  const wasStill = isScenery || !rollout.isMoving(other, Math.max(0, frame - 1));
  const [subject, name] = [simulation.name(object), simulation.name(other)];
  const verb = random.pick(wasStill ? ONE_SIDED : MUTUAL);
  const say = (phrase: string): string => predicate(phrase, { tense: inflection.tense });
  const claims: Omit<Claim, "worlds">[] = [
    {
      words: `${subject} ${predicate(`${verb} ${name === subject ? "another" : name}`, inflection)}`,
      fact: { kind: "hits", ...hit },
    },
  ];

  if (!isScenery && wasStill && rollout.isMoving(other, frame) && simulation.isDefinite(other)) {
    const words = say(random.pick(["set it moving", "set it in motion", "get it moving"]));
    claims.push({ words, fact: { kind: "starts", object: other, frame } });
  }
  // Looking ahead has closed forms only on the table.
  if (simulation.scene.world === "table" && frame > 0) {
    for (const mover of isScenery ? [object] : [other, object]) {
      const aim = simulation.things.find(
        (thing) =>
          thing !== mover &&
          rollout.firstContact(mover, thing) === undefined &&
          onCollisionCourse(rollout, mover, thing, frame - 1) &&
          !onCollisionCourse(rollout, mover, thing, frame),
      );
      if (aim === undefined) continue;
      const course = `off its course toward ${simulation.name(aim)}`;
      const words = say(`${mover === other ? random.pick(["knock it", "push it"]) : "be knocked"} ${course}`);
      claims.push({ words, fact: { kind: "leaves-course", object: mover, other: aim, frame } });
    }
  }
  return claims.map((claim) => ({ ...claim, worlds: [world] }));
}
