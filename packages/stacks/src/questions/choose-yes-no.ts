import { answerOf, moduleOf, type QueryDraft, worldsOf } from "@hvcr/qa-templates";
import type { ObjectId, Random } from "@hvcr/schemas";
import { transpose } from "d3-array";
import type { Stack, Threat } from "../search/accept-stack.js";
import { thingsOf } from "../things.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { falls, isThere, nameOf, readerOf, removedBy, removing } from "./events.js";

/** A question about one block, with what its answer rests on. */
export interface BlockQuery {
  query: QueryDraft;
  block: ObjectId;
  reliances: Reliance[];
}

/**
 * How many of these a video has at most. Where two balls that met come down says a little of which was a feint, and
 * the size of two at a wall says much of whether one would do. One frame says least of a follower, so it has most.
 */
const MOST = { follower: 5, meeting: 2, wall: 1 } as const;

/**
 * The yes/no questions, which are about the blow that the wanted structure hides, and two controls.
 *
 * Where a video has a Yes and a No that look alike, a type is asked of both. Otherwise it is asked once, and the other
 * answer is in a twin that comes as often: a blow's twin is a feint, and overdetermination's is joint causes.
 */
export function chooseYesNo(stack: Stack, random: Random): BlockQuery[] {
  const { worlds } = stack;
  const { kind, subjects } = subjectsOf(stack, random);
  const holds = readerOf(worlds);
  const isBalanced = (asked: BlockQuery[]): boolean =>
    new Set(asked.map(({ query }) => answerOf(query, holds))).size === asked.length;
  // Either of two balls at a wall can make a difference, so that type has no twin among them.
  const hasTwin = ({ query }: BlockQuery): boolean => query.type !== "causality_identification" || kind !== "wall";
  const isAskable = ({ query, reliances }: BlockQuery): boolean =>
    !moduleOf(query.type).flaw?.(query, holds) && worlds.areSound(reliances);

  const chosen: BlockQuery[] = [];
  for (const asked of random.shuffle(transpose<BlockQuery>(subjects.map((each) => queriesAbout(worlds, each)))))
    if (chosen.length < MOST[kind] && isBalanced(asked) && asked.every(hasTwin) && asked.every(isAskable))
      chosen.push(...asked);
  return [...chosen, ...controls(worlds, random)];
}

function subjectsOf(
  { worlds, focus, threats }: Stack,
  random: Random,
): { kind: keyof typeof MOST; subjects: Threat[] } {
  const [threat] = threats as [Threat];
  const target = focus.block;
  const eitherWay = [
    { ...threat, target },
    { opener: threat.striker, striker: threat.opener, target },
  ];
  switch (focus.name) {
    case "prevention":
      return { kind: "meeting", subjects: threats };
    case "double-prevention":
      return { kind: "meeting", subjects: eitherWay };
    case "overdetermination":
    case "joint-causes":
      return { kind: "wall", subjects: [random.pick(eitherWay)] };
    default:
      return { kind: worlds.falls(threat.target) ? "follower" : "meeting", subjects: [threat] };
  }
}

/** One query of each simulated type, in which a ball is taken away. Three of them ask what another then does. */
function queriesAbout(worlds: Worlds, { opener: gone, striker: other, target: block }: Threat): BlockQuery[] {
  const outcome = falls(worlds, block);
  const [intervention, events] = [removing(worlds, [gone]), [isThere(worlds, gone)]];
  const queries: QueryDraft[] = [
    { type: "counterfactual_reasoning", events, intervention, outcome },
    { type: "necessary_cause", events, intervention, outcome: falls(worlds, block, worlds.falls(block)) },
    { type: "individual_causal_effect", events, intervention, outcome, agent: nameOf(worlds, other) },
    { type: "sufficient_cause", events: [isThere(worlds, other)], intervention, outcome },
    {
      type: "causality_identification",
      events: [isThere(worlds, other)],
      intervention: removing(worlds, [other]),
      outcome,
      mayBeRemoved: [nameOf(worlds, gone)],
    },
  ];
  return queries.map((query) => ({
    query,
    block,
    reliances: worldsOf(query).map((changes) => ({ removed: removedBy(worlds, changes), blocks: thingsOf([block]) })),
  }));
}

/** Whether a block ended on the floor, or stayed off it. Acceptance has found every block's fate in the video to be sound. */
function controls(worlds: Worlds, random: Random): BlockQuery[] {
  const reliancesOf = (block: ObjectId): Reliance[] => [{ removed: thingsOf([]), blocks: thingsOf([block]) }];
  const shuffled = random.shuffle(worlds.blocks);
  const [fallen, standing] = [true, false].map((fell) => shuffled.filter((block) => worlds.falls(block) === fell)) as [
    ObjectId[],
    ObjectId[],
  ];
  const blocks = [fallen[0] ?? standing[1], standing[0] ?? fallen[1]].filter((block) => block !== undefined);
  const answers = random.shuffle([true, false]);
  return blocks.map((block, at) => ({
    query: { type: "description", outcome: falls(worlds, block, worlds.falls(block) === answers[at]) },
    block,
    reliances: reliancesOf(block),
  }));
}
