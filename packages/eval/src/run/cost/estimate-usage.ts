import type { Dataset } from "@hvcr/dataset";
import { probeVideo } from "@hvcr/video";
import { sum } from "d3-array";
import type { Plan } from "../plan-evaluation.js";
import { buildPrompt } from "../prompt.js";
import { type Usage, usageOf } from "./price.js";

export interface Estimate extends Usage {
  /** Whether it rests on the tokens of the run's earlier replies, and not on rules of thumb. */
  measured: boolean;
}

/** The usual figure for English. */
const CHARACTERS_PER_TOKEN = 4;
/** "Frame at 1.25 s:" */
const TIME_TOKENS = 9;
/** Guesses at a reply's length. Nothing but a trial can tell how long a reasoning model thinks. */
const REPLY_TOKENS = { direct: 10, usual: 300, low: 1000, medium: 3000, high: 8000 };

/** The tokens that what is left of a plan would take. `description` stands for what is said of each video. */
export async function estimateUsage(dataset: Dataset, plan: Plan, description: string): Promise<Estimate> {
  const { toAsk, settings, view } = plan;
  const metered = plan.rows.filter(({ inputTokens }) => inputTokens !== undefined);
  if (metered.length > 0) {
    const { inputTokens, outputTokens } = usageOf(metered);
    const scaled = (tokens: number): number => Math.round((tokens * toAsk.length) / metered.length);
    return { inputTokens: scaled(inputTokens), outputTokens: scaled(outputTokens), measured: true };
  }
  const video = view.show !== "none" && toAsk[0]?.video;
  const size = video && (await probeVideo(await dataset.checkedFile(video))).size;
  const perFrame = size ? TIME_TOKENS + imageTokens(settings.model, size, view.maxSide) : 0;
  const inputTokens = sum(toAsk, (question) => {
    const characters = buildPrompt(question, description, plan.prompt).length + (plan.system?.length ?? 0);
    return Math.ceil(characters / CHARACTERS_PER_TOKEN) + perFrame * plan.viewFor(question).frames;
  });
  const reply = REPLY_TOKENS[plan.effort ?? (settings.style === "direct" ? "direct" : "usual")];
  const outputTokens = toAsk.length * Math.min(reply, Number(settings.maxTokens ?? reply));
  return { inputTokens, outputTokens, measured: false };
}

/** By the rules that providers publish for GPT-4o, Gemini 2 and Claude. Any other model is taken to be like Claude. */
function imageTokens(model: string, size: { width: number; height: number }, maxSide: number): number {
  const scale = Math.min(1, maxSide / Math.max(size.width, size.height));
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const tiles = (side: number): number => Math.ceil(width / side) * Math.ceil(height / side);
  if (model.startsWith("openai:")) return 85 + 170 * tiles(512);
  if (model.startsWith("google:")) return 258 * tiles(768);
  return Math.ceil((width * height) / 750);
}
