import { RunFolder } from "@hvcr/eval/run";
import { FolderBusyError } from "@hvcr/files";
import { InputError, type Reply } from "@hvcr/schemas";
import { type Progress, progressOf } from "./progress.js";
import type { StoredStudy } from "./read-study.js";
import { type Participant, writeStudyRecord } from "./study-record.js";

/**
 * One process's hold on a study's files. Each change is on disk before its method returns, and must not overlap another.
 * `run.json` excludes everyone who has not finished and passed, so that any scorer of runs leaves them out.
 */
export class StudyFolder {
  #excluded?: string;

  private constructor(
    private readonly dir: string,
    private readonly datasetDir: string,
    private readonly run: RunFolder,
    readonly stored: StoredStudy,
  ) {}

  /** Locks the folder, and writes what `load` then makes of it. */
  static async open(dir: string, datasetDir: string, load: () => Promise<StoredStudy>): Promise<StudyFolder> {
    const run = await RunFolder.acquire(dir).catch((error: Error) => {
      throw error instanceof FolderBusyError
        ? new InputError(`The study in ${dir} is being served. Stop that first; nobody loses their place.`)
        : error;
    });
    try {
      const folder = new StudyFolder(dir, datasetDir, run, await load());
      await folder.#rewrite(folder.stored.rows);
      folder.#saveParticipants(folder.participants);
      return folder;
    } catch (error) {
      await run.release();
      throw error;
    }
  }

  get participants(): Participant[] {
    return this.stored.record.participants;
  }

  rowsOf(id: string): Reply[] {
    return this.stored.rows.get(id) ?? [];
  }

  progressOf(participant: Participant): Progress {
    return progressOf(participant, this.rowsOf(participant.id), this.stored.plan);
  }

  /** Adds a participant, or replaces the one with that id. */
  saveParticipant(participant: Participant): void {
    const place = this.participants.findIndex(({ id }) => id === participant.id);
    this.#saveParticipants(
      place < 0 ? [...this.participants, participant] : this.participants.with(place, participant),
    );
  }

  appendRow(id: string, row: Reply): void {
    this.run.append(row, { flush: true });
    this.stored.rows.set(id, [...this.rowsOf(id), row]);
  }

  replaceLastRow(id: string, row: Reply): Promise<void> {
    return this.#rewrite(new Map(this.stored.rows).set(id, this.rowsOf(id).with(-1, row)));
  }

  /** The rows go first, so that an interruption leaves none without its participant. */
  async deleteParticipant(id: string): Promise<void> {
    await this.#rewrite(new Map([...this.stored.rows].filter(([owner]) => owner !== id)));
    this.#saveParticipants(this.participants.filter((participant) => participant.id !== id));
    await this.updateExclusions();
  }

  /** Call after each change. It writes only when someone's status has changed. */
  async updateExclusions(): Promise<void> {
    const ids = this.#unscored();
    if (String(ids) === this.#excluded) return;
    await this.run.exclude(ids);
    this.#excluded = String(ids);
  }

  release(): Promise<void> {
    return this.run.release();
  }

  #unscored(): string[] {
    return this.participants.filter((each) => this.progressOf(each).status !== "finished").map(({ id }) => id);
  }

  async #rewrite(rows: StoredStudy["rows"]): Promise<void> {
    const { settings, plan } = this.stored;
    const contents = { questionIds: plan.questions.map(({ id }) => id), rows: [...rows.values()].flat() };
    await this.run.start(this.datasetDir, settings, contents, this.#unscored());
    this.stored.rows = rows;
  }

  #saveParticipants(participants: Participant[]): void {
    const record = { ...this.stored.record, participants };
    writeStudyRecord(this.dir, record);
    this.stored.record = record;
  }
}
