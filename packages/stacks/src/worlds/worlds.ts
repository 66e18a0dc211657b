import { conditionHolds, loadSecondEngine, loadSimulator, type Rollout, type Simulator } from "@hvcr/physics-sim";
import type { ObjectId, Random, Scene, SceneObject } from "@hvcr/schemas";
import { reachOf } from "../causes/reach.js";
import { has, NOTHING, type Things, thingsOf } from "../things.js";
import { justBeforeContact } from "./just-before-contact.js";
import { type Outcome, outcomeOf, removalsOf } from "./outcome.js";
import { withUncertainty } from "./uncertainty.js";

export interface Engines {
  bullet: Simulator;
  rapier: Simulator;
}

export async function loadEngines(): Promise<Engines> {
  const [bullet, rapier] = await Promise.all([loadSimulator(), loadSecondEngine()]);
  return { bullet, rapier };
}

/** An answer is steady if all but `MISSES` of `REPLAYS` give it. */
export const REPLAYS = 20;
const MISSES = 2;

/** How often a world that an answer rests on is run: as it is, in the replays, and twice in the second engine. */
export const ROLLOUTS = 1 + REPLAYS + 2;

/** What an answer takes from one world: whether each of some blocks falls once some things are taken away. */
export interface Reliance {
  removed: Things;
  blocks: Things;
}

export interface WorldsOptions {
  engines: Engines;
  /** The source of the replays' noise. */
  noise: Random;
  bearing: readonly [ObjectId, ObjectId][];
  /** Runs the worlds themselves with the longer steps that replays always take. It serves to screen, not to answer. */
  draft?: boolean;
}

/** The worlds of one scene, each named by what is taken away from it. Each is run when first asked for, and only once. */
export class Worlds {
  readonly scene: Scene;
  readonly blocks: ObjectId[];
  readonly balls: ObjectId[];
  /** The pairs of blocks of which the second lies on the first. */
  readonly bearing: readonly [ObjectId, ObjectId][];
  readonly #engines: Engines;
  readonly #height: number;
  readonly #noise: Random;
  readonly #draft: boolean;
  readonly #outcomes = new Map<Things, Outcome>();
  readonly #whole = new Map<Things, Rollout>();
  /** For each world and each replay so far, the blocks that turn out otherwise. */
  readonly #replays = new Map<Things, Things[]>();
  readonly #seconds = new Map<Things, Things[]>();

  constructor(scene: Scene, { engines, noise, bearing, draft = false }: WorldsOptions) {
    this.#draft = draft;
    this.bearing = bearing;
    this.scene = scene;
    this.blocks = scene.objects.filter(({ shape }) => shape === "cube").map(({ id }) => id);
    this.balls = scene.objects.filter(({ shape }) => shape === "sphere").map(({ id }) => id);
    this.#engines = engines;
    this.#height = Math.min(...scene.scenery.map(({ size }) => size[2]));
    this.#noise = noise;
  }

  object(id: ObjectId): SceneObject {
    return this.scene.objects.find((object) => object.id === id) as SceneObject;
  }

  get allBlocks(): Things {
    return thingsOf(this.blocks);
  }

  outcome(removed: Things = NOTHING): Outcome {
    return cached(this.#outcomes, removed, () =>
      outcomeOf(this.#engines.bullet, this.scene, removed, this.#height, this.#draft),
    );
  }

  falls(block: ObjectId, removed: Things = NOTHING): boolean {
    return has(this.outcome(removed).fallen, block);
  }

  reach(ball: ObjectId, removed: Things = NOTHING): Map<ObjectId, number> {
    return reachOf(ball, this.outcome(removed).rollout, this.bearing);
  }

  /** A world run to the end of the clip. */
  whole(removed: Things = NOTHING): Rollout {
    return cached(this.#whole, removed, () =>
      this.#engines.bullet(this.scene, { interventions: removalsOf(removed), draft: this.#draft }),
    );
  }

  /** The share of replays with a viewer's uncertainty in which every one of these holds. It is 0 once that is too few. */
  margin(reliances: readonly Reliance[]): number {
    let misses = 0;
    for (let replay = 0; replay < REPLAYS; replay++)
      if (!this.#holdIn(reliances, replay) && ++misses > MISSES) return 0;
    return (REPLAYS - misses) / REPLAYS;
  }

  /** Whether an answer may rest on these: they are steady, and they hold in the second engine. */
  areSound(reliances: readonly Reliance[]): boolean {
    return (
      this.holdInSecondEngine(reliances) &&
      this.margin(reliances) > 0 &&
      reliances.every(({ removed }) => this.#endsAsForeseen(removed))
    );
  }

  /** Whether a world has had all its replays, so that one more question about it costs nothing. */
  isReplayed(removed: Things): boolean {
    return this.#replays.get(removed)?.length === REPLAYS;
  }

  /** Whether these hold in the first few replays, or in all but some, which makes it likely that they are steady. */
  lookSteady(reliances: readonly Reliance[], replays: number, misses = 0): boolean {
    for (let replay = 0, left = misses; replay < replays; replay++)
      if (!this.#holdIn(reliances, replay) && --left < 0) return false;
    return true;
  }

  /** Whether these hold in Rapier: as the scene is, and also with no rolling resistance, which engines model differently. */
  holdInSecondEngine(reliances: readonly Reliance[]): boolean {
    const { scene } = this;
    const scenes = [scene, { ...scene, physics: { ...scene.physics, rollingFriction: 0 } }];
    return scenes.every((variant, at) =>
      reliances.every(({ removed, blocks }) => {
        const runs = cached(this.#seconds, removed, () => []);
        runs[at] ??= this.#differences(this.#engines.rapier, variant, removed, at === 0);
        return (runs[at] & blocks) === NOTHING;
      }),
    );
  }

  /** An outcome is cut short, so the whole clip has the last word. A plank that is left propped up is neither up nor down. */
  #endsAsForeseen(removed: Things): boolean {
    const rollout = this.whole(removed);
    return this.blocks.every((object) => {
      const isLow = rollout.pose(object, rollout.lastFrame).position[2] < this.#height;
      return [conditionHolds({ kind: "falls", object }, rollout), isLow].every(
        (isDown) => isDown === this.falls(object, removed),
      );
    });
  }

  #holdIn(reliances: readonly Reliance[], replay: number): boolean {
    return reliances.every(({ removed, blocks }) => {
      const runs = cached(this.#replays, removed, () => []);
      runs[replay] ??= this.#differences(
        this.#engines.bullet,
        withUncertainty(justBeforeContact(this.outcome(removed).rollout), this.#noise.fork(replay)),
        removed,
        true,
      );
      return (runs[replay] & blocks) === NOTHING;
    });
  }

  #differences(simulator: Simulator, scene: Scene, removed: Things, mustRest: boolean): Things {
    const [exact, other] = [this.outcome(removed), outcomeOf(simulator, scene, removed, this.#height, true)];
    return (exact.fallen ^ other.fallen) | exact.undecided | (mustRest ? other.undecided : NOTHING);
  }
}

function cached<Value>(cache: Map<Things, Value>, key: Things, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
