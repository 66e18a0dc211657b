export interface Scale {
  min: number;
  max: number;
}

interface HumanResponses {
  /**
   * How many people answered.
   * @asType integer
   * @minimum 1
   */
  n: number;
  /** Each person's rating, or the index of their option. The key is a number that stands for them throughout a task. */
  responses: Record<string, number>;
}

export interface HumanRatings extends HumanResponses {
  mean: number;
}

export interface HumanChoices extends HumanResponses {
  /** The share of people who chose each option, in the options' order. */
  shares: number[];
}
