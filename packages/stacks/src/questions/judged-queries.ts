import type { QueryDraft } from "@hvcr/qa-templates";
import { type Consensus, STRUCTURES as TEXTBOOK } from "@hvcr/scenario-kit";
import type { ObjectId, Random, Vector3 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { presenceVariable } from "../causes/stack-model.js";
import type { Stack } from "../search/accept-stack.js";
import { thingsOf } from "../things.js";
import { byName, falls, isThere } from "./events.js";

/** Metres by which two balls' distances from a block may differ at the end, if a question is to ask which was responsible. */
const ALIKE = 1;

/** What people say of the balls, where the block's structure is one that they have been asked about. */
export function consensusOf({ worlds, focus: { name, block, balls, causes } }: Stack): Consensus | undefined {
  const rank = (test: (ball: ObjectId) => boolean): ObjectId[] =>
    balls.toSorted((a, b) => Number(test(b)) - Number(test(a)));
  const isCause = (ball: ObjectId): boolean => causes.flat().includes(ball);
  const fellsAlone = (ball: ObjectId): boolean =>
    worlds.falls(block, thingsOf(balls.filter((other) => other !== ball)));
  // Each textbook structure, with the balls in the order of its X1, X2 and X3.
  const match = {
    overdetermination: [TEXTBOOK.symmetricOverdetermination, balls],
    preemption: [TEXTBOOK.latePreemption, rank(isCause)],
    "double-prevention": [
      TEXTBOOK.doublePreemption,
      [...balls.filter(fellsAlone), ...rank((ball) => !isCause(ball)).filter((ball) => !fellsAlone(ball))],
    ],
  } as const;
  if (!(name in match)) return undefined;
  const [{ consensus }, cast] = match[name as keyof typeof match];
  const judged = cast.map((ball, at) => [presenceVariable(worlds, ball), consensus?.judgments[`X${at + 1}`]]);
  return (
    consensus && {
      source: consensus.source,
      judgments: Object.fromEntries(judged.filter(([, judgment]) => judgment !== undefined)),
    }
  );
}

/** The questions that no simulation settles, about the block whose structure was sought. */
export function judgedQueries(
  { worlds, focus }: Stack,
  consensus: Consensus | undefined,
  random: Random,
): QueryDraft[] {
  const outcome = falls(worlds, focus.block, worlds.falls(focus.block));
  const events = (balls: readonly ObjectId[]): QueryDraft["events"] & {} =>
    byName(worlds, balls).map((ball) => isThere(worlds, ball));
  const endOf = (id: ObjectId): Vector3 => worlds.whole().pose(id, worlds.whole().lastFrame).position;
  // Two balls are offered together whether or not they are a cause together, or the option would give itself away.
  const together = focus.balls.length === 2 ? [events(focus.balls)] : [];
  const actual: QueryDraft = {
    type: "actual_cause",
    outcome,
    options: [...worlds.balls.map((ball) => events([ball])), ...together],
    definition: "HP",
  };
  if (!consensus) return [actual];
  const [credited, cleared] = [true, false].map((judgment) =>
    focus.balls.filter((ball) => consensus.judgments[presenceVariable(worlds, ball)] === judgment),
  ) as [ObjectId[], ObjectId[]];
  // The ball that struck mostly stays nearer the block than one that did not, and then the last frame tells which it was.
  const rivals = [credited, cleared].flatMap((balls) => balls.slice(0, 1));
  const [one = 0, other = Infinity] = rivals.map((ball) => distance(endOf(ball), endOf(focus.block)));
  const judged = Math.abs(one - other) < ALIKE ? [random.pick(rivals)] : [];
  return [
    actual,
    { type: "causal_attribution", outcome, options: [...credited, ...cleared].map((ball) => events([ball])) },
    ...judged.map((ball): QueryDraft => ({ type: "responsibility", outcome, events: events([ball]) })),
  ];
}
