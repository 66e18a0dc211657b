import {
  checkScene,
  headingNoise,
  loadSimulator,
  type Rollout,
  type RolloutOptions,
  type Simulator,
} from "@hvcr/physics-sim";
import {
  type Condition,
  describeObject,
  InputError,
  type ObjectId,
  type ObjectRef,
  type Scene,
  seeded,
} from "@hvcr/schemas";

import { hasHappened, type Outcome, outcomeIn, subjectOf, thingsIn } from "./outcome.js";
import { strayingFrom } from "./straying.js";

export interface ObserveOptions {
  /** The standard deviation, in degrees, of the turn that an imagined path takes every 1/50 s. */
  noise?: number;
  /** Noisy rollouts of each imagined world. */
  samples?: number;
  seed?: string;
  /** Further names for objects and scenery, beside their ids and descriptions. */
  names?: Readonly<Record<string, ObjectId>>;
}

/** It fits people's counterfactual ratings best, over the two-ball and three-ball clips together. */
export const NOISE = 1;
/** A share's standard error is then at most 0.035. */
export const SAMPLES = 200;

/**
 * Simulates a table scene, ready for questions about why an outcome did or did not happen in it.
 *
 * @example
 * const observed = await observe(scene, { kind: "enters", object: "ball E", other: "the gate" });
 */
export async function observe(scene: Scene, outcome: Condition, options: ObserveOptions = {}): Promise<ObservedScene> {
  const { noise = NOISE, samples = SAMPLES, seed = "csm" } = options;
  if (scene.world !== "table") throw new InputError("the counterfactual simulation model knows only table scenes");
  if (!(noise >= 0 && noise <= 180)) throw new InputError("the noise must be from 0 to 180 degrees");
  if (!(Number.isInteger(samples) && samples > 0)) throw new InputError("samples must be a whole number above 0");
  const names = {
    ...Object.fromEntries(scene.objects.map((object) => [describeObject(object), object.id])),
    ...Object.fromEntries(scene.scenery.flatMap(({ name, id }) => (name ? [[name, id]] : []))),
    ...options.names,
  };
  checkScene(scene, { names });
  return new ObservedScene(await loadSimulator(), scene, outcome, { noise, samples, seed, names });
}

/** One scene and one outcome: what happened, and what might have. Each imagined world is simulated once. */
export class ObservedScene {
  /** The whole scene as it ran. */
  readonly rollout: Rollout;
  readonly actual: Outcome;
  /** The objects that may be causes: all but the one that the outcome happens to. */
  readonly candidates: readonly ObjectId[];
  readonly #imagined = new Map<string, Outcome[]>();

  constructor(
    private readonly simulator: Simulator,
    readonly scene: Scene,
    readonly condition: Condition,
    private readonly options: Required<ObserveOptions>,
  ) {
    this.rollout = simulator(scene, { names: options.names });
    this.actual = outcomeIn(this.rollout, condition);
    const subject = this.rollout.id(subjectOf(condition));
    this.candidates = scene.objects.map(({ id }) => id).filter((id) => id !== subject);
  }

  /** The id of a candidate cause. */
  candidate(cause: ObjectRef): ObjectId {
    const { id } = this.rollout.object(cause);
    if (this.candidates.includes(id)) return id;
    throw new InputError(`the outcome happens to ${this.rollout.name(id)}, so that is not a candidate cause of it`);
  }

  /** The other candidates, apart from any that the outcome itself speaks of, such as the ball that is to be hit. */
  alternativesTo(cause: ObjectId): ObjectId[] {
    const named = thingsIn(this.condition).map((thing) => this.rollout.id(thing));
    return this.candidates.filter((id) => id !== cause && !named.includes(id));
  }

  /** The outcome in each noisy rollout without some objects. Where nothing strays, all the rollouts are alike. */
  without(removed: readonly ObjectId[]): Outcome[] {
    const key = removed.toSorted((a, b) => a - b).join();
    const outcomes = this.#imagined.get(key) ?? this.#imagine(removed, key);
    this.#imagined.set(key, outcomes);
    return outcomes;
  }

  /** The outcome of one rollout, which ends as soon as that has happened. */
  outcomeOf(scene: Scene, options: RolloutOptions = {}): Outcome {
    const until = (rollout: Rollout): boolean => hasHappened(rollout, this.condition);
    return outcomeIn(this.simulator(scene, { ...options, names: this.options.names, until }), this.condition);
  }

  #imagine(removed: readonly ObjectId[], key: string): Outcome[] {
    const { noise, samples, seed } = this.options;
    const interventions = removed.map((object) => ({ kind: "remove", object }) as const);
    const from = strayingFrom(this.rollout, removed);
    if (noise === 0 || from.length === 0) return Array(samples).fill(this.outcomeOf(this.scene, { interventions }));
    const perturb = headingNoise({ degrees: noise, from, random: seeded(`${seed}/${key}`) });
    return Array.from({ length: samples }, () => this.outcomeOf(this.scene, { interventions, perturb }));
  }
}
