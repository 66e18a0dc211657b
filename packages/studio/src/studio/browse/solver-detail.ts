import {
  explainStack,
  explainVideo,
  imagineWorld,
  optionsChosen,
  type SolverThreads,
  type StackAnswer,
  type StackExplanation,
} from "@hvcr/baselines/solver";
import type { Dataset } from "@hvcr/dataset";
import { describeChanges, type WorldChanges, worldsOf as worldsAsked } from "@hvcr/qa-templates";
import { conditionWords } from "@hvcr/rationales";
import { type Condition, optionIndex, type Query, type Question, type Trajectory, type VideoId } from "@hvcr/schemas";
import type { SolvedQuestion, SolvedWorld, SolverDetail } from "./solver-api.js";
import { keyIn, worldsOf } from "./worlds-of.js";

const LIST = new Intl.ListFormat("en-GB");

/** A page plays one world after another, so the latest stack keeps its explanation. */
const latest = new WeakMap<SolverThreads, { videoId: VideoId; explained: StackExplanation }>();

async function stackOf(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<StackExplanation> {
  const kept = latest.get(threads);
  const explained = kept?.videoId === videoId ? kept.explained : await explainStack(dataset, videoId, threads);
  latest.set(threads, { videoId, explained });
  return explained;
}

/** How the solver reads a video and answers its questions, in words and marks. */
export async function solverDetail(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<SolverDetail> {
  const isStack = (await dataset.item(videoId)).scene?.world === "room";
  return (isStack ? stackDetail : tableDetail)(dataset, videoId, threads);
}

/** One of the worlds that the solver imagined for a question about a stack, through the camera that it measured. */
export async function imaginedTrajectory(
  dataset: Dataset,
  videoId: VideoId,
  threads: SolverThreads,
  place: { question: string; world: string },
): Promise<Trajectory | undefined> {
  const { stack, answers } = await stackOf(dataset, videoId, threads);
  const answer = answers.find(({ question }) => question.id === place.question);
  const [scene, world] = [answer && stack?.fits[answer.scene], answer?.worlds[Number(place.world)]];
  return scene && world && { ...(await imagineWorld(scene, world.without)), camera: stack?.camera };
}

async function tableDetail(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<SolverDetail> {
  const { frames, reconstruction: read, answers } = await explainVideo(dataset, videoId, threads);
  return {
    picture: pictureOf(frames),
    reading: read && {
      ...{ size: read.size, tracks: read.tracks, faces: [] },
      caption: `Dots are where it saw each object in ${frames.length} frames, and lines are the paths that it imagines. It measured a damping of ${read.scene.physics.damping.toFixed(2)} and a camera ${read.elevation.toFixed(0)}° above the table, and its scene misses no dot by more than ${read.misfit.toFixed(1)} pixels.`,
    },
    questions: answers.map(({ yes, worlds, ...answer }) => {
      // The solver knows things only by their colours. It imagines a query's worlds in order, so the query has their names.
      const query = answer.question.query as Query;
      const worded = worlds.map(({ paths, outcome }, place) => ({
        name: describeChanges(worldsAsked(query)[place] ?? []),
        outcome: conditionWords(query.outcome.condition as Condition, outcome === query.outcome.happens),
        paths,
      }));
      return solved({ ...answer, right: yes }, worded);
    }),
  };
}

async function stackDetail(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<SolverDetail> {
  const { frames, stack, answers } = await stackOf(dataset, videoId, threads);
  const item = await dataset.item(videoId);
  const truths = worldsOf(item, await dataset.questionsOf(videoId)).map(
    ({ changes }) => changes && keyIn(item, changes),
  );
  return {
    picture: pictureOf(frames),
    reading: stack && {
      ...{ size: stack.size, tracks: stack.tracks, faces: stack.faces },
      caption:
        "Outlines are the blocks and platforms that it fitted, hidden parts included, and dots are where it saw each ball.",
    },
    questions: answers.map((answer) => {
      const worded = answer.worlds.map(({ without, fallen }, place) => {
        const changes: WorldChanges = without.map((object) => ({ kind: "remove", object }));
        const imagined = `api/videos/${videoId}/solver/${answer.question.id}/${place}`;
        return {
          name: describeChanges(changes),
          outcome: `${LIST.format(fallen) || "no block"} ${fallen.length > 1 ? "fall" : "falls"}`,
          played: { imagined, truth: truths.indexOf(keyIn(item, changes)) },
        };
      });
      return solved(answer, worded);
    }),
  };
}

function solved(
  {
    question: asked,
    right,
    confidence,
    doubt,
  }: Pick<StackAnswer, "right" | "confidence" | "doubt"> & { question: Question },
  worlds: SolvedWorld[],
): SolvedQuestion {
  const { id, question, options, answer } = asked;
  const inWords = (chosen: readonly number[]): string => options.filter((_, at) => chosen.includes(at)).join(" ");
  const reply = right === undefined ? undefined : inWords(optionsChosen(right, options));
  return { id, question, answer: inWords(answer.map(optionIndex)), reply, confidence, doubt, worlds };
}

function pictureOf([first]: readonly { jpeg: Uint8Array }[]): string | undefined {
  return first && `data:image/jpeg;base64,${Buffer.from(first.jpeg).toString("base64")}`;
}
