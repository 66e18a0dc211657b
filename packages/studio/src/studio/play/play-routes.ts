import { randomInt, randomUUID } from "node:crypto";
import type { Frame, Lab } from "@hvcr/lab";
import { Router } from "express";
import { HttpError, requireText } from "../../http/http-error.js";
import type { Film, OpenedEpisode } from "./api.js";

/** A person sees the whole video, where a model sees a sample of it. */
const VIEW = { maxSide: 960, frames: 256 };

/** Playing the lab's episodes. The lab starts when it is first wanted, and `close` ends its thread. */
export function playRoutes(): { router: Router; close(): Promise<void> } {
  let started: Promise<Lab> | undefined;
  const lab = (): Promise<Lab> => {
    started ??= import("@hvcr/lab").then(({ Lab }) => Lab.start({ workers: 1 }));
    return started;
  };

  const router = Router();
  router.get("/api/play/presets", async (_request, response) => {
    response.json((await lab()).presets.filter(({ episodes }) => episodes));
  });
  router.post("/api/play/episodes", async ({ body }, response) => {
    const place = { preset: requireText(body?.preset, "preset"), level: body.level, seed: randomUUID() };
    // A preset may go through its kinds of scene by index, so a fixed one would always give the same kind.
    const { id, briefing, objects, experiments, frames } = await (await lab()).episode({
      ...place,
      index: randomInt(1000),
      ...VIEW,
    });
    response.json({ id, ...briefing, objects, experiments, film: filmOf(frames) } satisfies OpenedEpisode);
  });
  router.post("/api/play/episodes/:id/experiment", async ({ params, body }, response) => {
    const { frames } = await (await lab()).openEpisode(params.id).experiment(namesIn(body));
    response.json(filmOf(frames));
  });
  router.post("/api/play/episodes/:id/answer", async ({ params, body }, response) => {
    response.json((await lab()).openEpisode(params.id).answer(namesIn(body)));
  });
  return { router, close: async () => (await started)?.close() };
}

function namesIn(body: { remove?: unknown } | undefined): string[] {
  if (!Array.isArray(body?.remove)) throw new HttpError(400, 'The request needs a list "remove".');
  return body.remove.map((name) => requireText(name, "remove"));
}

function filmOf(frames: readonly Frame[]): Film {
  return {
    pictures: frames.map(({ jpeg }) => `data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}`),
    fps: (frames.length - 1) / (frames.at(-1) as Frame).time,
  };
}
