import type { Dataset } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import { documentParser, isJudgment, type Question } from "@hvcr/schemas";
import { Router } from "express";
import { HttpError } from "../http/http-error.js";
import { sendFile } from "../http/send-file.js";
import type { Answer, Briefing, StudyState } from "./api.js";
import type { StoredStudy } from "./read-study.js";
import type { Study } from "./study.js";
import { CHECKS } from "./study-plan.js";
import { minutesFor, type TimeEstimator } from "./study-time.js";

const count = { type: "integer", minimum: 0, maximum: 1e10 };
const parseAnswer = documentParser<Answer>({
  type: "object",
  properties: {
    step: count,
    chosen: { type: "array", items: count, maxItems: 26 },
    rating: { type: "integer" },
    responseMs: count,
    plays: count,
    tab: { type: "string", maxLength: 64 },
    isRetry: { type: "boolean" },
  },
  required: ["step", "chosen", "responseMs", "plays"],
});

/** Every route but the videos' answers with the participant's whole state. */
export function studyRoutes(
  dataset: Dataset,
  study: Study,
  { plan, record }: StoredStudy,
  estimate: TimeEstimator,
): Router {
  const { completionCode, consent } = record;
  // An imported video's own id names its scenario.
  const tokenOf = ({ videoId }: Question): string => sha256(`${completionCode}/${videoId}`).slice(0, 24);
  const files = new Map(plan.questions.map((question) => [tokenOf(question), question.video]));
  // These are true of the whole study, since a version is not certain until its participant has consented.
  const hasDrawn = plan.questions.some(({ split }) => split === "synthetic");
  const hasReal = plan.questions.some(({ split }) => split === "realistic");
  const isJudged = plan.questions.some(isJudgment);

  function stateOf(participant: string): StudyState {
    const { version, done, trial } = study.progress(participant);
    const videos = plan.videosOf(version);
    const total = videos.flat().length + CHECKS;
    const briefing: Briefing = {
      total,
      videos: videos.length,
      minutes: minutesFor(videos, estimate),
      hasDrawn,
      hasReal,
      isJudged,
    };
    if (done === undefined) return { stage: "consent", consent, ...briefing };
    if (!trial) return { stage: "done", completionCode };
    const step = { number: done, video: `videos/${tokenOf(trial.question)}`, ...trial.prompt };
    return { stage: "questions", step, ...briefing };
  }

  const routes = Router();
  routes.get("/api/state", ({ query }, response) =>
    response.set("Cache-Control", "no-store").json(stateOf(participantOf(query))),
  );
  routes.post("/api/consent", async ({ body }, response) => {
    await study.consent(participantOf(body));
    response.json(stateOf(body.participant));
  });
  routes.post("/api/answers", async ({ body }, response) => {
    await study.answer({ ...checkedAnswer(body), participant: participantOf(body) });
    response.json(stateOf(body.participant));
  });
  routes.get("/videos/:token", ({ params }, response) => {
    const video = files.get(params.token);
    sendFile(response, video ? dataset.resolve(video) : null);
  });
  return routes;
}

/** The first character is a letter or a digit, so that no spreadsheet takes an id for a formula. */
function participantOf({ participant }: { participant?: unknown }): string {
  if (typeof participant === "string" && /^[A-Za-z0-9][\w-]{0,63}$/.test(participant)) return participant;
  throw new HttpError(
    400,
    "The link has no valid participant id. Please open it again from the page that sent you here.",
  );
}

function checkedAnswer(body: unknown): Answer {
  try {
    return parseAnswer(body, "The answer");
  } catch (error) {
    throw new HttpError(400, (error as Error).message);
  }
}
