import { availableParallelism } from "node:os";
import type { Frame } from "@hvcr/eval/run";
import { Piscina } from "piscina";
import { digestOf, type TimedFrame } from "./frames.js";
import { memoize } from "./memoize.js";
import type { SolverQuery } from "./solver-query.js";
import { answerStack, type Falls, type StackAnswer } from "./stacks/answer-stack.js";
import type { StackReconstruction } from "./stacks/reconstruct-stack.js";
import type { SolverAnswer } from "./table/answer-query.js";
import type { Reconstruction } from "./table/reconstruct-scene.js";

type Worker = "table" | "stacks";

/** Reconstructions that are kept. A video's questions come together, so an older one is seldom needed again. */
const KEPT = 256;
/** Beyond this, decoding the videos is the limit. */
const MOST_THREADS = 8;

/** The solver on worker threads, which start when they are needed. A video is read once for all its questions. */
export class SolverThreads {
  readonly count = Math.min(availableParallelism(), MOST_THREADS);
  readonly #readings = new Map<string, Promise<unknown>>();
  readonly #falls = new WeakMap<StackReconstruction, Falls>();
  #pool: Piscina | undefined;

  reconstruct(frames: readonly Frame[]): Promise<Reconstruction | undefined> {
    return this.#read("table", "reconstructScene", frames);
  }

  answer(reconstruction: Reconstruction | undefined, query: SolverQuery): Promise<SolverAnswer> {
    return this.#run("table", "answerQuery", { reconstruction, query });
  }

  reconstructStack(frames: readonly Frame[]): Promise<StackReconstruction | undefined> {
    return this.#read("stacks", "reconstructStack", frames);
  }

  /** Each world is run once for all the questions that speak of it. */
  answerStack(stack: StackReconstruction | undefined, query: SolverQuery): Promise<StackAnswer> {
    if (!stack) return answerStack(query, { fits: [] }, async () => []);
    const scenes = stack.fits;
    const falls: Falls =
      this.#falls.get(stack) ?? memoize((without) => this.#run("stacks", "imagineFalls", { scenes, without }));
    this.#falls.set(stack, falls);
    return answerStack(query, stack, falls);
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    this.#readings.clear();
    await pool?.destroy();
  }

  /** Frames without times show nothing of motion, and are left out. */
  #read<Result>(worker: Worker, name: string, frames: readonly Frame[]): Promise<Result> {
    const timed = frames.flatMap(({ jpeg, time }): TimedFrame[] => (time === undefined ? [] : [{ jpeg, time }]));
    const key = name + digestOf(timed);
    const reading = this.#readings.get(key) ?? this.#run(worker, name, timed);
    this.#readings.set(key, reading);
    if (this.#readings.size > KEPT) this.#readings.delete(this.#readings.keys().next().value as string);
    return reading as Promise<Result>;
  }

  #run<Result>(worker: Worker, name: string, task: unknown): Promise<Result> {
    this.#pool ??= new Piscina({
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: 60_000,
      // The caller's flags, such as --input-type, can be invalid for a worker.
      execArgv: [],
    });
    return this.#pool.run(task, { name, filename: new URL(`./${worker}/worker.js`, import.meta.url).href });
  }
}
