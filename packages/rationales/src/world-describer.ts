import type { Query, QueryEvent, Random } from "@hvcr/schemas";
import { lostHits, misses } from "./absent-hits.js";
import { conditionClaims, turnsOutAlike } from "./condition-claims.js";
import { listed, sentence, type Tense, wordsOf } from "./grammar.js";
import { hitClaims } from "./hit-claims.js";
import { type Hit, hitsOf } from "./hits.js";
import type { Claim, Sentence, SentenceDraft, WorldChanges } from "./rationale.js";
import type { SceneSimulation } from "./scene-simulation.js";

/** Seconds. Hits that are closer than this look simultaneous. */
const SAME_MOMENT = 0.1;

/** Describes what happens in the worlds of one query. It states only what it reads from their rollouts. */
export class WorldDescriber {
  constructor(
    readonly simulation: SceneSimulation,
    readonly query: Query,
    readonly random: Random,
  ) {}

  /** The video's hits in order, the objects in question that hit nothing, and the outcome. */
  video(): Sentence[] {
    const { simulation, query, random } = this;
    // A backup may be launched after the outcome, and matter only in another world.
    const elsewhere = query.worlds.flatMap((world) => hitsOf(simulation, world, [query.outcome]));
    const hits = hitsOf(simulation, [], [query.outcome, ...(query.events ?? [])], elsewhere);
    const opening = random.pick(["in the video, ", "in the clip, ", "as the video shows, "]);
    const drafts = [
      ...this.#hits(hits, [], undefined, random.between(0, 1) < 0.5),
      ...misses(simulation, query, random),
    ];
    const lead = drafts.length > 0 ? random.pick(["in the end, ", "all told, ", "as it turned out, "]) : "";
    const outcome = this.#outcome([], "past", lead);
    // A collision that took place is among the hits already.
    const isStated = outcome.claims.every(
      ({ fact }) =>
        fact.kind === "condition" && fact.holds && fact.condition.kind === "collides" && !fact.condition.after,
    );
    if (!isStated || drafts.length === 0) drafts.push(outcome);
    return drafts.map(({ text, claims }, at) => sentence("happened", at === 0 ? opening + text : text, claims));
  }

  /** An imagined world, told against the one before the change. */
  consequences(world: WorldChanges, before: WorldChanges = []): Sentence[] {
    const { simulation, query, random } = this;
    const hits = hitsOf(simulation, world, [query.outcome]);
    const adverb = turnsOutAlike(simulation, query.outcome, world, before) ? "still" : undefined;
    const changed = JSON.stringify(world.slice(before.length));
    const lost = lostHits(simulation, query, { world, before }, random);
    // What the changed object no longer does comes first, and what is lost further along follows the hits that explain it.
    const direct = lost.filter(
      ({ fact }) =>
        fact.kind === "never-hits" && [fact.object, fact.other].some((id) => changed.includes(simulation.name(id))),
    );
    const together = (claims: Claim[]): SentenceDraft[] =>
      claims.length > 0 ? [{ text: wordsOf(claims), claims }] : [];
    const drafts = [
      ...together(direct),
      ...this.#hits(hits, world, before, false),
      ...together(lost.filter((claim) => !direct.includes(claim))),
    ];
    const lead = drafts.length > 0 ? random.pick(["so ", "in the end, ", "this way, "]) : "";
    const opening = random.pick(["in that case, ", "then ", "this time, "]);
    return [...drafts, this.#outcome(world, "present", lead, adverb)].map(({ text, claims }, at) =>
      sentence("consequence", at === 0 ? opening + text : text, claims),
    );
  }

  /** How an event turns out, as claims that are not yet a sentence. */
  state(event: QueryEvent, world: WorldChanges, tense: Tense, adverb?: string): Claim[] {
    return conditionClaims(this.simulation, event, world, { tense, adverb });
  }

  #outcome(world: WorldChanges, tense: Tense, lead: string, adverb?: string): SentenceDraft {
    const claims = this.state(this.query.outcome, world, tense, adverb);
    return { text: lead + wordsOf(claims), claims };
  }

  /** An imagined world has a `before`, the world that it is told against. */
  #hits(hits: readonly Hit[], world: WorldChanges, before: WorldChanges | undefined, timed: boolean): SentenceDraft[] {
    const { fps } = this.simulation.scene;
    const links = this.random.shuffle(["next, ", "after that, ", "later, "]);
    return hits.map((hit, at) => {
      const isSame = before && this.simulation.rollout(before).firstContact(hit.object, hit.other) === hit.frame;
      const inflection = { tense: before ? "present" : "past", adverb: isSame ? "still" : undefined } as const;
      const claims = hitClaims(this.simulation, hit, world, inflection, this.random);
      const gap = (hit.frame - (hits[at - 1]?.frame ?? 0)) / fps;
      const link = at === 0 ? "" : gap < SAME_MOMENT ? "at about the same moment, " : links[at % links.length];
      const time = timed && !link?.startsWith("at") ? ` at ${(hit.frame / fps).toFixed(1)} s` : "";
      return { text: link + listed(claims.map(({ words }, place) => (place === 0 ? words + time : words))), claims };
    });
  }
}
