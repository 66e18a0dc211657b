// The counterfactual simulation model: its speed, and how well each variant that was tried predicts people's ratings.
import { join } from "node:path";
import { difference, fitWeights, how, type ObservedScene, observe, ratingFrom, sufficient, whether } from "@hvcr/csm";
import { importJudgments, openDataset } from "@hvcr/dataset";
import { type Condition, expectedRating, type ObjectId, type Scene } from "@hvcr/schemas";
import { correlation } from "ml-matrix";
import { cost, medianOf, report, type Suite } from "../measure.js";

interface Rated {
  clip: string;
  rating: number;
  /** By the noise in degrees. */
  predictors: Record<number, Record<string, number>>;
}
type Variant = [noise: number, predictors: string[]];

const AUTHORS = ["whether", "how", "sufficient"];
const EXTRAS = ["sole", "rivalWhether", "struckLast", "moving", "wentThrough"];
const SETS = [["whether"], ["whether", "how"], AUTHORS, ...EXTRAS.map((extra) => [...AUTHORS, extra])];
const VARIANTS = [1, 2].flatMap((noise) => SETS.map((names): Variant => [noise, names]));
const OUTCOME: Condition = { kind: "enters", object: "ball E", other: "the gate" };

export const suite: Suite = async (dir) => {
  if (!process.env.HVCR_HUMAN) return console.log("  Skipped: HVCR_HUMAN is not set.");
  await importJudgments(process.env.HVCR_HUMAN, join(dir, "people"));
  const dataset = await openDataset(join(dir, "people"));
  const sceneOf = async (clip: string): Promise<Scene> => (await dataset.item(clip)).scene as Scene;

  // Without A in this clip, both other balls stray, and most rollouts run their whole six seconds.
  const busy = await sceneOf("csm-2-01");
  const rollouts = async (): Promise<number> => whether(await observe(busy, OUTCOME, { samples: 1000 }), "ball A");
  const seconds = await medianOf(3, async () => (await cost(rollouts)).cpu / 1000);
  report("1,000 noisy rollouts of a three-ball clip, CPU", seconds, "s", { atMost: 5 });

  const questions = (await dataset.questions()).filter(({ task }) => task === "csm-2-causal");
  const rated: Rated[] = [];
  for (const clip of new Set(questions.map(({ videoId }) => videoId))) {
    const scene = await sceneOf(clip);
    const observedScenes = await Promise.all([1, 2].map((noise) => observe(scene, OUTCOME, { noise })));
    for (const [ball, question] of questions.filter(({ videoId }) => videoId === clip).entries()) {
      const predictors = Object.fromEntries(
        observedScenes.map((observed, at) => [at + 1, allPredictors(observed, ball)]),
      );
      rated.push({ clip, rating: expectedRating(question) as number, predictors });
    }
  }
  console.log("  csm-2-causal: r, with each clip left out of its own fit");
  const print = (label: string, r: number): void => console.log(`    ${label.padEnd(64)}${r.toFixed(3).padStart(8)}`);
  for (const variant of VARIANTS)
    print(
      `${variant[0]}°: ${variant[1].join(", ")}`,
      leaveOneClipOut(rated, () => variant),
    );
  const best = (others: Rated[]): Variant => {
    const scores = VARIANTS.map((variant) => leaveOneClipOut(others, () => variant));
    return VARIANTS[scores.indexOf(Math.max(...scores))] as Variant;
  };
  print("the best of those, chosen without the clip too", leaveOneClipOut(rated, best));
};

function allPredictors(observed: ObservedScene, ball: ObjectId): Record<string, number> {
  const { rollout, actual } = observed;
  const [made, rival] = [difference(observed, ball), 1 - ball];
  const atLeftWall = rollout.sceneryContacts("ball E").find(({ scenery }) => scenery >= 12)?.frame ?? rollout.lastFrame;
  const strikes = rollout.collisions("ball E").filter(({ frame }) => frame <= atLeftWall);
  const last = strikes.filter(({ frame }) => frame === strikes.at(-1)?.frame);
  return {
    constant: 1,
    whether: made * whether(observed, ball),
    how: made * how(observed, ball),
    sufficient: made * sufficient(observed, ball),
    sole: made * how(observed, ball) * (1 - how(observed, rival)),
    rivalWhether: made * difference(observed, rival) * whether(observed, rival),
    struckLast: Number(last.some(({ objects }) => objects.includes(ball))),
    moving: made * Number(rollout.isMoving(ball, 0)),
    wentThrough: made * Number(actual.happens),
  };
}

function leaveOneClipOut(rated: Rated[], choose: (others: Rated[]) => Variant): number {
  const points = [...new Set(rated.map(({ clip }) => clip))].flatMap((clip) => {
    const others = rated.filter((each) => each.clip !== clip);
    const [noise, names] = choose(others);
    const pick = ({ predictors }: Rated): Record<string, number> =>
      Object.fromEntries(["constant", ...names].map((name) => [name, predictors[noise]?.[name] as number]));
    const weights = fitWeights(others.map((each) => ({ predictors: pick(each), rating: each.rating })));
    const own = rated.filter((each) => each.clip === clip);
    return own.map((each) => [ratingFrom(pick(each), weights, "responsibility"), each.rating]);
  });
  return correlation(points).get(0, 1);
}
