import type { ImaginedWorld, StackReconstruction } from "@hvcr/baselines/solver";

/** One world that the solver ran for a question. */
export interface SolvedWorld {
  /** What is changed there. */
  name: string;
  outcome: string;
  /** On the table, what it imagines is drawn as paths. */
  paths?: ImaginedWorld["paths"];
  /** In a stack it is played: from this address, beside the video's world of this number. */
  played?: { imagined: string; truth: number };
}

export interface SolvedQuestion {
  id: string;
  question: string;
  /** The dataset's. */
  answer: string;
  /** Absent if the solver has nothing to go on. */
  reply?: string;
  confidence: number;
  doubt?: string;
  worlds: SolvedWorld[];
}

export interface SolverDetail {
  /** The first frame that the solver saw, as a data URL. */
  picture?: string;
  reading?: Pick<StackReconstruction, "size" | "tracks" | "faces"> & {
    /** What the marks on the picture mean, and what was measured. */
    caption: string;
  };
  questions: SolvedQuestion[];
}
