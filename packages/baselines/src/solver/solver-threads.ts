import { availableParallelism } from "node:os";
import type { Frame } from "@hvcr/eval/run";
import { Piscina } from "piscina";
import type { SolverAnswer } from "./answer-query.js";
import { digestOf, type TimedFrame } from "./frames.js";
import type { Reconstruction } from "./reconstruct-scene.js";
import type { SolverQuery } from "./solver-query.js";

/** Reconstructions that are kept. A video's questions come together, so an older one is seldom needed again. */
const KEPT = 256;
/** Beyond this, decoding the videos is the limit. */
const MOST_THREADS = 8;

/** The solver on worker threads, which start when they are needed. A video is read once for all its questions. */
export class SolverThreads {
  readonly count = Math.min(availableParallelism(), MOST_THREADS);
  readonly #reconstructions = new Map<string, Promise<Reconstruction | undefined>>();
  #pool: Piscina | undefined;

  /** Frames without times show nothing of motion, and are left out. */
  reconstruct(frames: readonly Frame[]): Promise<Reconstruction | undefined> {
    const timed = frames.flatMap(({ jpeg, time }): TimedFrame[] => (time === undefined ? [] : [{ jpeg, time }]));
    const digest = digestOf(timed);
    const reconstruction =
      this.#reconstructions.get(digest) ?? this.#run<Reconstruction | undefined>("reconstructScene", timed);
    this.#reconstructions.set(digest, reconstruction);
    if (this.#reconstructions.size > KEPT)
      this.#reconstructions.delete(this.#reconstructions.keys().next().value as string);
    return reconstruction;
  }

  answer(reconstruction: Reconstruction | undefined, query: SolverQuery): Promise<SolverAnswer> {
    return this.#run("answerQuery", { reconstruction, query });
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    this.#reconstructions.clear();
    await pool?.destroy();
  }

  #run<Result>(name: string, task: unknown): Promise<Result> {
    this.#pool ??= new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: 60_000,
      // The caller's flags, such as --input-type, can be invalid for a worker.
      execArgv: [],
    });
    return this.#pool.run(task, { name });
  }
}
