import type { Dataset } from "@hvcr/dataset";
import { InputError, type VideoId } from "@hvcr/schemas";
import type { StoredVideo } from "./check-job.js";

/**
 * What a dataset holds of a generated video.
 *
 * @param isDamaged A file of it is already known to be bad, so its video is not decoded.
 */
export async function readStored(dataset: Dataset, videoId: VideoId, isDamaged: boolean): Promise<StoredVideo> {
  const item = await dataset.item(videoId);
  if (!dataset.hasTrajectory(videoId)) throw new InputError("the manifest does not list its trajectory");
  checkListed(dataset, [
    item.video,
    item.passes ?? null,
    ...(item.counterfactualVideos ?? []).map(({ video }) => video),
  ]);
  const videoFile = item.video === null || isDamaged ? undefined : dataset.resolve(item.video);
  return { item, trajectory: await dataset.trajectory(videoId), videoFile };
}

/** An imported or annotated item cannot be made again, so it is only read. */
export async function checkUngenerated(dataset: Dataset, videoId: VideoId): Promise<void> {
  const item = await dataset.item(videoId);
  if (item.origin || dataset.manifest.seed !== undefined)
    throw new InputError("the manifest's seed and options do not give this video");
  checkListed(dataset, [item.video]);
  if (dataset.hasTrajectory(videoId)) await dataset.trajectory(videoId);
}

function checkListed({ manifest }: Dataset, paths: readonly (string | null)[]): void {
  const unlisted = paths.find((path) => path !== null && !Object.hasOwn(manifest.files, path));
  if (unlisted) throw new InputError(`the manifest does not list ${unlisted}`);
}
