// What the lab's threads do. All that goes in and comes out is plain data.
import { makeVideos } from "@hvcr/pipeline";
import { clipOf } from "./clip.js";
import { drawClip } from "./draw-clip.js";
import { findPuzzle } from "./episodes/find-puzzle.js";
import type { Source } from "./place.js";
import type { AskedClip } from "./problem.js";

async function askClips(source: Source, packs: readonly string[]): Promise<AskedClip[]> {
  const videos = await makeVideos({ ...source, packs });
  return videos.map((video) => ({ clip: clipOf(video), questions: video.questions }));
}

const TASKS = { askClips, drawClip, findPuzzle };
export type Tasks = typeof TASKS;

export interface Task {
  name: keyof Tasks;
  args: unknown[];
}

export function runTask({ name, args }: Task): Promise<unknown> {
  return Reflect.apply(TASKS[name], undefined, args);
}
