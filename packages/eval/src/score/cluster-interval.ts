import type { Question } from "@hvcr/schemas";
import { sum as total } from "d3-array";
import jStat from "jstat";

/** The bounds of a 95% interval. */
export type Interval = [low: number, high: number];

/** A number from 0 to 1, observed on one question. */
export interface Observation {
  question: Question;
  value: number;
}

interface Cluster {
  sum: number;
  count: number;
}

const TAIL = 0.025;

/** Questions of one video, or of one contrast family, are not independent, so they are counted and split together. */
export function clusterOf(question: Question): string {
  return question.familyId ?? question.videoId;
}

/**
 * A 95% interval for the mean, which holds with few videos and however alike a video's answers are.
 * One cluster shows nothing of the spread, and gives null.
 *
 * It is Gaffke's bound for the mean of a bounded variable (Gaffke 2005; Learned-Miller and Thomas 2019), taken over
 * clusters: a Bayesian bootstrap of those observed, and of one more that is as bad, or as good, as can be. A plain
 * bootstrap knows only the videos that it saw, and so is sure of 100% after two right answers.
 */
export function clusterInterval(observations: readonly Observation[]): Interval | null {
  const clusters = new Map<string, Cluster>();
  for (const { question, value } of observations) {
    const cluster = clusters.get(clusterOf(question)) ?? { sum: 0, count: 0 };
    cluster.sum += value;
    cluster.count++;
    clusters.set(clusterOf(question), cluster);
  }
  if (clusters.size < 2) return null;

  const seen = [...clusters.values()];
  // The size of the cluster that a typical question is in.
  const count = total(seen, (each) => each.count ** 2) / observations.length;
  return [meanQuantile([...seen, { sum: 0, count }], TAIL), meanQuantile([...seen, { sum: count, count }], 1 - TAIL)];
}

/**
 * A quantile of the mean under flat Dirichlet weights on the clusters, from the beta distribution with its mean and
 * variance. That needs no random draws, and with one answer in each cluster it gives Clopper and Pearson's exact bounds.
 */
function meanQuantile(clusters: readonly Cluster[], probability: number): number {
  const size = total(clusters, ({ count }) => count);
  const mean = total(clusters, ({ sum }) => sum) / size;
  const spread = total(clusters, ({ sum, count }) => (sum - mean * count) ** 2) / size ** 2;
  const variance = (spread * clusters.length) / (clusters.length + 1);
  if (mean <= 0 || mean >= 1) return Math.round(mean);
  const concentration = (mean * (1 - mean)) / variance - 1;
  return jStat.beta.inv(probability, mean * concentration, (1 - mean) * concentration);
}
