import { sha256 } from "@hvcr/files";
import type { VideoId } from "@hvcr/schemas";

/** A hash, because people name files after what happens in them. It outlasts edits to the annotation. */
export function videoIdOf(annotationName: string, clipHash: string): VideoId {
  return sha256(`${clipHash}/${annotationName.normalize()}`).slice(0, 16);
}
