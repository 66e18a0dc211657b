import type { Dataset } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import type { Question, VideoId } from "@hvcr/schemas";
import { checkFormat1Answer, type Format1Check } from "./check-format-1.js";
import type { VideoCheck } from "./check-job.js";
import { firstDifference } from "./first-difference.js";

/**
 * Compares a dataset's questions with those that are derived again. It keeps only a digest of each video's questions, so
 * that memory does not grow with their text, and reads the file a second time if some differ.
 */
export class QuestionCheck {
  private readonly differing = new Map<VideoId, readonly Question[]>();
  private readonly format1Effects = new Map<VideoId, Format1Check["effects"]>();

  private constructor(
    private readonly dataset: Dataset,
    private readonly digests: ReadonlyMap<VideoId, string>,
    /** How many questions the dataset has. */
    readonly count: number,
  ) {}

  static async read(dataset: Dataset): Promise<QuestionCheck> {
    const digests = new Map<VideoId, string>();
    let count = 0;
    for await (const { videoId, questions } of dataset.streamVideos()) {
      digests.set(videoId, digestOf(questions));
      count += questions.length;
    }
    return new QuestionCheck(dataset, digests, count);
  }

  add({ videoId, questions, effects }: VideoCheck): void {
    if (effects) this.format1Effects.set(videoId, effects);
    if (questions && digestOf(questions) !== this.digests.get(videoId)) this.differing.set(videoId, questions);
  }

  async *problems(): AsyncGenerator<{ videoId: VideoId; message: string }> {
    if (this.differing.size + this.format1Effects.size === 0) return;
    for await (const { videoId, questions } of this.dataset.streamVideos()) {
      const [derived, effects] = [this.differing.get(videoId), this.format1Effects.get(videoId)];
      const messages = effects
        ? questions.map((question) => checkFormat1Answer(question, effects))
        : [derived && describeDifference(questions, derived)];
      for (const message of messages) if (message) yield { videoId, message };
    }
  }
}

function digestOf(questions: readonly Question[]): string {
  return sha256(JSON.stringify(questions));
}

function describeDifference(stored: readonly Question[], derived: readonly Question[]): string | undefined {
  const byId = (questions: readonly Question[]): object =>
    Object.fromEntries(questions.map((question) => [question.id, question]));
  const difference = firstDifference(byId(stored), byId(derived));
  if (difference) return `question ${difference}`;
  if (stored.length !== derived.length) return `it has ${stored.length} questions, and should have ${derived.length}`;
  return undefined;
}
