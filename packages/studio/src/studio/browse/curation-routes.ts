import { type Dataset, readCuration, saveDecision } from "@hvcr/dataset";
import { documentParser } from "@hvcr/schemas";
import { Router } from "express";
import { HttpError } from "../../http/http-error.js";
import { applyChange, type SentChange } from "./decisions.js";
import { recordIfLatest } from "./verdict-times.js";

const parseChange = documentParser<SentChange>({
  type: "object",
  properties: {
    verdict: { enum: ["keep", "reject", null] },
    note: { type: "string" },
    replaces: { type: "array", items: { type: "string" } },
    browser: { type: "string", maxLength: 64 },
    verdictAgeMs: { type: "number", minimum: 0 },
  },
});

/** Reading and changing a dataset's decisions. Both routes answer with all of them. */
export function curationRoutes(dataset: Dataset, key: string): Router {
  const router = Router();
  router.get("/api/decisions", async (_request, response) => response.json((await readCuration(dataset)).decisions));

  router.put("/api/videos/:videoId/decision", async ({ params: { videoId }, query, body }, response) => {
    // Two datasets of one seed share their ids, and a page can outlive the studio that served it.
    if (query.dataset !== undefined && query.dataset !== key)
      throw new HttpError(409, "The studio at this address now shows another dataset.");
    if (!dataset.videoIds.includes(videoId)) throw new HttpError(404, "The dataset has no such video.");
    const change = parseChange(body, "The change");
    await saveDecision(dataset, videoId, (stored) => {
      const isOutdated = change.verdict !== undefined && !recordIfLatest(dataset, videoId, change);
      return applyChange(stored, isOutdated ? { ...change, verdict: undefined } : change);
    });
    response.json((await readCuration(dataset)).decisions);
  });
  return router;
}
