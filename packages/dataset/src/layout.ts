import type { VideoId } from "@hvcr/schemas";
import type { Manifest } from "./manifest.js";

export const MANIFEST_FILE = "manifest.json";
export const QUESTIONS_FILE = "questions.jsonl";
/** People's decisions about the videos. It changes after the dataset is finished, so the manifest does not list it. */
export const CURATION_FILE = "curation.json";

export const itemPath = (videoId: VideoId): string => `items/${videoId}.json`;
export const trajectoryPath = (videoId: VideoId): string => `trajectories/${videoId}.json`;
/** Where a video belongs: the value for an item's and a question's `video`. */
export const videoPath = (videoId: VideoId): string => `videos/${videoId}.mp4`;

/** The video that a file belongs to. Files of the whole dataset have none. */
export function ownerOf(path: string, owners?: Manifest["owners"]): VideoId | undefined {
  return owners && Object.hasOwn(owners, path) ? owners[path] : /^[^/]+\/([^/]+)\.[^./]+$/.exec(path)?.[1];
}

/** Each video's files, in the manifest's order. */
export function filesByVideo({ files, owners }: Manifest): Map<VideoId, string[]> {
  const groups = new Map<VideoId, string[]>();
  for (const path of Object.keys(files)) {
    const videoId = ownerOf(path, owners);
    if (videoId !== undefined) groups.set(videoId, [...(groups.get(videoId) ?? []), path]);
  }
  return groups;
}
