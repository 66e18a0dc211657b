import type { SolverThreads } from "@hvcr/baselines/solver";
import type { Dataset } from "@hvcr/dataset";
import { Router } from "express";
import { HttpError } from "../../http/http-error.js";

/** Runs the solver on one video when a page asks, so it needs no run. Its code loads on demand. */
export function solverRoutes(dataset: Dataset): Router {
  let threads: SolverThreads | undefined;
  async function solverFor(videoId: string): Promise<[typeof import("./solver-detail.js"), SolverThreads]> {
    if (!dataset.videoIds.includes(videoId)) throw new HttpError(404, "The dataset has no such video.");
    const { SolverThreads } = await import("@hvcr/baselines/solver");
    threads ??= new SolverThreads();
    return [await import("./solver-detail.js"), threads];
  }

  const router = Router();
  router.get("/api/videos/:videoId/solver", async ({ params: { videoId } }, response) => {
    const [{ solverDetail }, threads] = await solverFor(videoId);
    response.json(await solverDetail(dataset, videoId, threads));
  });
  router.get("/api/videos/:videoId/solver/:question/:world", async ({ params: { videoId, ...place } }, response) => {
    const [{ imaginedTrajectory }, threads] = await solverFor(videoId);
    const trajectory = await imaginedTrajectory(dataset, videoId, threads, place);
    if (!trajectory) throw new HttpError(404, "The solver imagined no such world.");
    response.json(trajectory);
  });
  return router;
}
