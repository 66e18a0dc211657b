import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isDataset, openDataset } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import { listFolder } from "@hvcr/real-video-annotations";
import { InputError } from "@hvcr/schemas";
import { Router } from "express";
import { type ListenOptions, listen, type RunningServer } from "../http/listen.js";
import { sendFile } from "../http/send-file.js";
import { annotationRoutes } from "./annotation-routes.js";
import type { Overview } from "./api.js";
import { curationRoutes } from "./browse/curation-routes.js";
import { datasetRoutes } from "./browse/dataset-routes.js";
import { readRuns } from "./browse/read-runs.js";
import { solverRoutes } from "./browse/solver-routes.js";
import { worldRoutes } from "./browse/world-routes.js";
import { playRoutes } from "./play/play-routes.js";

export interface StudioOptions extends ListenOptions {
  /** Runs or files of replies to show beside the questions. */
  runs?: readonly string[];
  /** A folder of clips to annotate, beside the dataset. */
  annotations?: string;
  /** A native FFmpeg to prepare those clips with. It is quicker than the embedded one, and reads AV1. */
  ffmpeg?: string;
}

/**
 * Serves a dataset to browse and curate. A folder that is no dataset is served as one of clips to annotate. With no
 * folder, there are only the lab's episodes to play.
 *
 * @example
 * const { url } = await startStudio("out/benchmark", { runs: ["runs/gpt-4o"] });
 */
export async function startStudio(
  dir?: string,
  { runs = [], annotations, ffmpeg, ...where }: StudioOptions = {},
): Promise<RunningServer> {
  if (dir === undefined && runs.length > 0) throw new InputError("runs are shown beside a dataset, so give its folder");
  const hasDataset = dir !== undefined && (isDataset(dir) || annotations !== undefined || runs.length > 0);
  const dataset = hasDataset ? await openDataset(dir) : undefined;
  const annotationDir = dataset ? annotations : (dir ?? annotations);
  const play = playRoutes();
  const routes = Router().use(play.router);
  const key = sha256(resolve(dir ?? annotations ?? "")).slice(0, 12);
  if (dataset) {
    routes.use(
      datasetRoutes(dataset, await readRuns(dataset, runs)),
      curationRoutes(dataset, key),
      worldRoutes(dataset),
      solverRoutes(dataset),
    );
  }
  if (annotationDir !== undefined) {
    if (isDataset(annotationDir)) throw new InputError(`${annotationDir} is a dataset, not a folder of clips`);
    await listFolder(annotationDir);
    routes.use(annotationRoutes(annotationDir, ffmpeg));
  }
  const overview: Overview = {
    name: dir === undefined ? "" : basename(resolve(dir)),
    key,
    videos: dataset?.videoIds.length,
    annotating: annotationDir !== undefined,
  };
  routes.get("/api/overview", (_request, response) => response.json(overview));
  // The page's FFmpeg is the one that Node uses, so it is not bundled a second time.
  routes.get("/ffmpeg/core.js", (_request, response) =>
    sendFile(response, fileURLToPath(import.meta.resolve("@ffmpeg/core")), "js"),
  );
  routes.get("/ffmpeg/core.wasm", (_request, response) =>
    sendFile(response, fileURLToPath(import.meta.resolve("@ffmpeg/core/wasm")), "wasm"),
  );
  const { url, close } = await listen({ app: "studio", routes, explainsFailures: true }, where);
  return { url, close: () => close().then(play.close) };
}
