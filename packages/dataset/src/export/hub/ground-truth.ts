import { posix } from "node:path";
import type { FolderWriter } from "@hvcr/files";
import type { Dataset } from "../../dataset.js";
import type { Item } from "../../item.js";

/** The files that may lie beside a video's index of passes. */
const PASS_FILES = ["index.json", "masks.png", "boxes.json", "depth.png"];

/** What is known of a video apart from its questions. Structures are JSON text, since their shapes differ between rows. */
export function groundTruthRow(item: Item, passes: string): Record<string, unknown> {
  const { videoId, cast, scene, events, model, causalGraph, twinNetwork, verified } = item;
  const json = (value: unknown): string => (value === undefined ? "" : JSON.stringify(value));
  return {
    videoId,
    fps: scene?.fps ?? 0,
    objects: json(cast),
    scene: json(scene),
    events: json(events ?? item.annotation?.events),
    model: json(model),
    causalGraph: json(causalGraph),
    // The videos of its worlds are not exported.
    twinNetwork: json(
      twinNetwork && {
        ...twinNetwork,
        counterfactuals: twinNetwork.counterfactuals.map(({ video, ...world }) => world),
      },
    ),
    worlds: json(verified?.worlds),
    passes,
  };
}

/** Copies a video's passes into a folder of the export, and gives the path of their index, or "" if it has none. */
export async function copyPasses(
  dataset: Dataset,
  { passes }: Item,
  files: FolderWriter,
  folder: string,
): Promise<string> {
  if (passes === undefined) return "";
  for (const name of PASS_FILES) {
    const path = posix.join(posix.dirname(passes), name);
    if (Object.hasOwn(dataset.manifest.files, path))
      await files.copy(`${folder}/${name}`, await dataset.checkedFile(path));
  }
  return `${folder}/index.json`;
}
