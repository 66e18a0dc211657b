// What the server and the page for playing episodes say to each other.
import type { Briefing } from "@hvcr/lab";

export type { EpisodeResult, PresetSummary } from "@hvcr/lab";

/** Every frame of a video, each as a data URL. */
export interface Film {
  pictures: string[];
  fps: number;
}

export interface OpenedEpisode extends Briefing {
  id: string;
  objects: string[];
  experiments: number;
  film: Film;
}
