// What the annotator's server and its page say to each other.
import type { Examination, FolderListing, PHRASE_SETS, ReadyStructure } from "@hvcr/real-video-annotations";

export interface AnnotationFolder extends FolderListing {
  /** Tells this folder from others that the same address has served, whose unsaved work a browser may still hold. */
  id: string;
  structures: Record<string, Pick<ReadyStructure, "description" | "roles">>;
  phraseSets: typeof PHRASE_SETS;
}

/** By the annotation's name. It is found without decoding the clip. */
export type AnnotationStates = Record<string, { problems: number; draft?: boolean }>;

export interface AnnotationFile {
  value: unknown;
}

export type Findings = Omit<Examination, "valid">;

/** A clip whose normalised copy is ready to play. */
export interface PreparedClip {
  sha256: string;
  duration: number;
  frameTimes: number[];
}
