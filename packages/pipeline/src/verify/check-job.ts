import type { Item } from "@hvcr/dataset";
import { type AcceptedScene, acceptScene, DISTRACTOR_ROLES, isRejection, type StagedScene } from "@hvcr/scenario-kit";
import type { Question, Trajectory, VideoId } from "@hvcr/schemas";
import { describeJob } from "../describe-job.js";
import { addGraded } from "../graded/add-graded.js";
import { acceptedIdsOf, closeCallIdOf, lookOfJob } from "../job.js";
import type { Task } from "../run-job.js";
import { withSceneSource } from "../scene-source.js";
import { checkFormat1, type Format1Check } from "./check-format-1.js";
import { checkVideo } from "./check-video.js";
import { firstDifference } from "./first-difference.js";

export interface StoredVideo {
  item: Item;
  trajectory: Trajectory;
  /** Absent when there is no video to decode. */
  videoFile?: string;
}

export interface CheckTask extends Task {
  /** In the order of the job's videos. */
  stored: StoredVideo[];
}

export interface VideoCheck {
  videoId: VideoId;
  faults: string[];
  /** Derived afresh. Absent when the scene is not accepted. */
  questions?: readonly Question[];
  /** In place of those, for a video of format 1. */
  effects?: Format1Check["effects"];
}

/** Puts a job's stored scenes through acceptance again, and derives from them all that was written. */
export async function checkJob(task: CheckTask): Promise<VideoCheck[]> {
  const checked = await checkScenes(task);
  for (const { item, trajectory, videoFile } of task.stored) {
    const fault = videoFile && (await checkVideo(videoFile, trajectory, lookOfJob(task.job)));
    if (fault) checked.push({ videoId: item.videoId, faults: [fault] });
  }
  return checked;
}

function checkScenes({ job, pack, stored, video }: CheckTask): Promise<VideoCheck[]> {
  return withSceneSource(job, pack, async (source) => {
    const { attempts = 0, draw = 0 } = stored[0]?.item.origin ?? {};
    const subjects = source.subjects(draw);
    const scenes: AcceptedScene[] = [];
    const format1: VideoCheck[] = [];
    // A close call is not put through acceptance. It is derived again from the first scene.
    for (const [sibling, { item, trajectory }] of stored.slice(0, acceptedIdsOf(job).length).entries()) {
      const { scenario } = subjects[sibling] ?? subjects[0];
      const staged = stagedOf(item);
      const refuse = (reason: string): VideoCheck[] => [{ videoId: item.videoId, faults: [reason] }];
      if (!staged || !item.camera) return refuse("its item lacks the scene, the cast or the camera");
      if (item.formatVersion === 1) {
        format1.push({ videoId: item.videoId, ...(await checkFormat1(scenario, staged, item, trajectory)) });
        continue;
      }
      // A scene that was tampered with can break the scenario's own assumptions, such as that a role exists.
      const verdict = await acceptScene(scenario, staged, item.camera).catch(({ message }: Error) => ({
        filter: "",
        reason: message,
      }));
      if (isRejection(verdict)) return refuse(`its scene is not accepted: ${verdict.reason}`);
      scenes.push(verdict);
    }
    if (format1.length > 0) return format1;
    const described = describeJob(job, { source, draw, subjects, scenes, attempts }, video);
    const derived = await addGraded(job, scenes, described);
    const checks = derived.slice(0, stored.length).map(({ item, trajectory, questions }, sibling): VideoCheck => {
      const differences = [
        firstDifference(stored[sibling]?.item, item, "item"),
        firstDifference(stored[sibling]?.trajectory, trajectory, "trajectory"),
      ];
      return { videoId: item.videoId, faults: differences.filter((text) => text !== undefined), questions };
    });
    if (derived.length === stored.length) return checks;
    const fault = derived.length > stored.length ? "this close call is missing" : "its scene has no close call";
    return [...checks, { videoId: closeCallIdOf(job), faults: [fault] }];
  });
}

function stagedOf({ scene, cast, sceneryRoles }: Item): StagedScene | undefined {
  if (!scene || !cast) return undefined;
  const distractors: string[] = [...DISTRACTOR_ROLES];
  const objects = cast.map(({ role, id }) => [role === "distractor" ? distractors.shift() : role, id]);
  return { scene, roles: { ...sceneryRoles, ...Object.fromEntries(objects) } };
}
