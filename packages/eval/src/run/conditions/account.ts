import type { Dataset } from "@hvcr/dataset";
import { InputError, isControl, type Question, type VideoId } from "@hvcr/schemas";
import { tellEvents } from "./tell-events.js";
import { tellGraph } from "./tell-graph.js";

/** What a model can be told in words: what happens in the video, and what depends on what. */
export const ACCOUNTS = ["events", "graph"] as const;
export type Account = (typeof ACCOUNTS)[number];

/** The reason for not asking a question that {@link isGivenAway}. */
export const GIVEN_AWAY = "the account would state the answer";

const SOURCES: Readonly<Record<Account, string>> = {
  events: "Only generated videos have one.",
  graph: "Only videos whose causal graph names its events have one.",
};

/**
 * A true account of one video. It is made from the item alone, so it is the same for every question.
 *
 * @example
 * console.log(await accountOf(dataset, question.videoId, ["events", "graph"]));
 */
export async function accountOf(dataset: Dataset, videoId: VideoId, given: readonly Account[]): Promise<string> {
  const { events, causalGraph } = await dataset.item(videoId);
  const trajectory = given.includes("events") && dataset.hasTrajectory(videoId) && (await dataset.trajectory(videoId));
  const texts = {
    events: events && trajectory && tellEvents(events, trajectory),
    graph: causalGraph && tellGraph(causalGraph),
  };
  const absent = given.find((account) => !texts[account]);
  if (!absent) return given.map((account) => texts[account]).join("\n\n");
  throw new InputError(
    `The video ${videoId} of ${dataset.dir} has no account of its ${absent}. ${SOURCES[absent]} Select other questions, or give no ${absent}.`,
  );
}

/**
 * Whether an account would state a question's answer, so that it cannot be asked beside it. The events say whether A hit
 * B, and a graph without that collision says so too. An edge is the answer to the paper's "Does A affect B?".
 */
export function isGivenAway(question: Question, given: readonly Account[] = []): boolean {
  if (isControl(question)) return given.length > 0;
  return given.includes("graph") && question.type === "causality_identification" && question.basis !== "simulated";
}
