import { dirname } from "node:path/posix";
import { renderPasses } from "@hvcr/renderer/node";
import { type AcceptedScene, findScenes, SearchError, type SimulatedWorld } from "@hvcr/scenario-kit";
import { type DescribedVideo, describeJob, type JobScenes } from "./describe-job.js";
import { addGraded } from "./graded/add-graded.js";
import { type Job, lookOfJob, randomOf, type VideoOptions } from "./job.js";
import { renderVideo } from "./render-video.js";
import { type SceneSource, withSceneSource } from "./scene-source.js";

/** A job with all that a thread needs to do it. */
export interface Task {
  job: Job;
  /** The URL of the module of the scenario's pack. Circuits have none. */
  pack?: string;
  video: VideoOptions | null;
  ffmpeg?: string;
}

/** A finished video. It holds bytes and never names a file, because it may come from another machine. */
export interface GeneratedVideo extends DescribedVideo {
  video?: Uint8Array;
  extraFiles?: Record<string, Uint8Array>;
}

/** From a seed to finished videos with their questions. Threads and queue workers both run this. */
export async function runJob({ job, pack, video, ffmpeg }: Task): Promise<GeneratedVideo[]> {
  const { scenes, described } = await withSceneSource(job, pack, async (source) => {
    const found = await search(job, source);
    return { scenes: found.scenes, described: await addGraded(job, found.scenes, describeJob(job, found, video)) };
  });
  if (!video) return described;

  const options = { ...video, ffmpeg, look: lookOfJob(job) };
  const made: GeneratedVideo[] = [];
  for (const [sibling, { item, questions, trajectory }] of described.entries()) {
    const extraFiles: Record<string, Uint8Array> = {};
    for (const [index, { video: path }] of item.counterfactualVideos?.entries() ?? []) {
      const { worlds, camera } = scenes[sibling] as AcceptedScene;
      const { rollout } = worlds[index + 1] as SimulatedWorld;
      if (path !== item.video) extraFiles[path] ??= await renderVideo({ ...rollout.trajectory, camera }, options);
    }
    for (const [name, bytes] of Object.entries(renderPasses(trajectory, { ...options, passes: video.passes ?? [] })))
      extraFiles[`${dirname(item.passes as string)}/${name}`] = bytes;
    made.push({ item, questions, trajectory, extraFiles, video: await renderVideo(trajectory, options) });
  }
  return made;
}

async function search(job: Job, source: SceneSource): Promise<JobScenes> {
  const { draws, maxAttempts } = source.search;
  for (let draw = 0; ; draw++) {
    const subjects = source.subjects(draw);
    const options = { random: randomOf(job).fork(draw), setting: job.setting, look: lookOfJob(job), maxAttempts };
    try {
      return { source, subjects, draw, ...(await findScenes(subjects, options)) };
    } catch (error) {
      if (!(error instanceof SearchError) || draw + 1 === draws) throw error;
    }
  }
}
