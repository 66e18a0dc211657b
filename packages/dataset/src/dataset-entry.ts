import type { Content } from "@hvcr/files";
import { InputError, parseQuestion, parseTrajectory, type Question, type Trajectory } from "@hvcr/schemas";
import type { Item } from "./item.js";
import { itemPath, trajectoryPath } from "./layout.js";
import { parseItem } from "./parse.js";

/** One video and all that belongs to it. A file is given as its bytes, or as the path of a file to copy. */
export interface DatasetEntry {
  item: Item;
  questions: readonly Question[];
  trajectory?: Trajectory;
  /** Stored at `item.video`. */
  video?: Uint8Array | string;
  /** By path from the dataset's folder, such as those of `item.counterfactualVideos`. */
  extraFiles?: Record<string, Uint8Array | string>;
}

/** Checks an entry, so that no writer stores what a reader would refuse, and gives its files by path. */
export function checkEntry({
  item,
  questions,
  trajectory,
  video,
  extraFiles = {},
}: DatasetEntry): Map<string, Content> {
  const source = `video ${item.videoId}`;
  const files = new Map<string, Content>([[itemPath(item.videoId), `${JSON.stringify(parseItem(item, source))}\n`]]);
  for (const question of questions) {
    parseQuestion(question, `${source}, question ${question.id}`);
    if (question.videoId !== item.videoId || question.video !== item.video) {
      throw new InputError(`${source}: question ${question.id} must have its item's videoId and video`);
    }
  }
  if (trajectory) files.set(trajectoryPath(item.videoId), `${JSON.stringify(parseTrajectory(trajectory, source))}\n`);
  if ((video === undefined) !== (item.video === null)) {
    throw new InputError(`${source}: the item's video must be a path when a video is given, and null when none is`);
  }
  const given = Object.entries(extraFiles);
  if (video !== undefined && item.video !== null) given.push([item.video, video]);
  for (const [path, content] of given) {
    if (!/^(?!items\/|\.)[^/]+\/./.test(path) || files.has(path)) {
      throw new InputError(`${source}: "${path}" must be a new file in a folder such as videos/`);
    }
    files.set(path, typeof content === "string" ? { file: content } : content);
  }
  return files;
}
