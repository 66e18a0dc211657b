import type { Phrase } from "@hvcr/qa-templates";

/** `{subject}` and `{object}` stand for the event's own. */
export type ReadyPhrase = Omit<Phrase, "subject">;

const collision = "a collision between {subject} and {object}";

/** Ready phrases, by a clip's topic and then by name. */
export const PHRASE_SETS: Readonly<Record<string, Readonly<Record<string, ReadyPhrase>>>> = {
  traffic: {
    approach: { does: "drive toward {object}" },
    collide: { does: "collide with {object}", noun: collision, absence: `the absence of ${collision}` },
    "rear-end": { does: "run into the back of {object}" },
    "cut-in": { does: "cut in front of {object}" },
    overtake: { does: "overtake {object}" },
    "swerve-left": { does: "swerve left" },
    "swerve-right": { does: "swerve right" },
    "keep-straight": { does: "keep straight on" },
    brake: { does: "brake" },
    "leave-road": { does: "leave the road", otherwise: "stay on the road" },
    damaged: { does: "get damaged", otherwise: "stay undamaged" },
  },
  basketball: {
    shoot: { does: "take a shot" },
    drive: { does: "drive to the basket" },
    pass: { does: "pass to {object}" },
    guard: { does: "guard {object}" },
    block: { does: "jump to block {object}" },
    screen: { does: "set a screen on {object}" },
    steal: { does: "steal the ball from {object}" },
    foul: { does: "foul {object}" },
    rebound: { does: "take the rebound" },
    "reach-basket": { does: "reach the basket" },
    score: { does: "score on this play", otherwise: "fail to score on this play" },
  },
  volleyball: {
    serve: { does: "serve" },
    set: { does: "set the ball for {object}" },
    attack: { does: "attack" },
    feint: { does: "fake an attack" },
    block: { does: "jump to block {object}" },
    dig: { does: "dig the ball" },
    "cross-net": { does: "cross the net" },
    score: { does: "win this rally", otherwise: "fail to win this rally" },
  },
};

/** A topic's phrases, or one of those, by a name that was typed in any letter case. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name = ""): T | undefined {
  const key = name.trim().toLowerCase();
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
