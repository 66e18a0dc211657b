import { type Item, videoPath } from "@hvcr/dataset";
import type { AcceptedScene } from "@hvcr/scenario-kit";
import type { Question, VideoId } from "@hvcr/schemas";
import type { DescribedVideo } from "../describe-job.js";
import { closeCallIdOf, type Job, randomOf } from "../job.js";
import { closeCall } from "./close-call.js";
import { type GradedScene, gradedScene } from "./graded-scene.js";
import { ratingQuestions } from "./rating-questions.js";

const CLOSE_CALL = "close-call";

/** For a graded job, adds ratings to each video, and then a close call that is made from the first, if it has one. */
export async function addGraded(
  job: Job,
  scenes: readonly AcceptedScene[],
  described: DescribedVideo[],
): Promise<DescribedVideo[]> {
  if (!job.graded) return described;
  const graded = scenes.map(gradedScene);
  const rated = await Promise.all(described.map((video, at) => withRatings(job, video, graded[at] as GradedScene)));

  const [first, { camera }] = [graded[0] as GradedScene, scenes[0] as AcceptedScene];
  const found = await closeCall(first, camera, randomOf(job).fork(CLOSE_CALL));
  if (!found) return rated;
  const { scene, rollout } = found;
  const item = { ...closeCallItem((described[0] as DescribedVideo).item, closeCallIdOf(job)), scene };
  const trajectory = { ...rollout.trajectory, camera };
  return [...rated, await withRatings(job, { item, trajectory, questions: [] }, { ...first, scene })];
}

async function withRatings({ part }: Job, described: DescribedVideo, graded: GradedScene): Promise<DescribedVideo> {
  const { videoId, video, split, scenario, setting, familyId, origin, level, structure, novel } = described.item;
  const circuit = level && { level, structure, novel };
  const fields = { videoId, video, split, scenario, setting, familyId, part, variant: origin?.variant ?? "standard" };
  const ratings: Question[] = await ratingQuestions(graded, { ...fields, ...circuit });
  return { ...described, questions: [...described.questions, ...ratings] };
}

/** The scenario's causal model need not be true of a close call, so it keeps only what says how the video looks. */
function closeCallItem(original: Item, videoId: VideoId): Item {
  const { formatVersion, split, scenario, setting, duration, frames, look, cast, sceneryRoles, camera, origin } =
    original;
  return {
    ...{ formatVersion, videoId, split, scenario, setting, duration, frames, look, cast, sceneryRoles, camera },
    video: original.video && videoPath(videoId),
    passes: original.passes?.replace(original.videoId, videoId),
    origin: origin && { ...origin, variant: CLOSE_CALL },
  };
}
