import { randomBytes } from "node:crypto";
import { InputError } from "@hvcr/schemas";

/** At the limit, one that has had no call for this long makes room for a new one, so that abandoned ones cannot jam a server. */
const IDLE_MS = 30 * 60 * 1000;

/** The episodes, or the problems, that wait for an answer. */
export class OpenGames<Game> {
  readonly #games = new Map<string, { game: Game; usedAt: number }>();
  #opening = 0;

  constructor(
    private readonly noun: string,
    private readonly limit: number,
  ) {}

  /** Its id is random, so that it tells nothing of the scene and cannot be guessed. */
  async add(make: (id: string) => Promise<Game>): Promise<Game> {
    if (this.#games.size + this.#opening >= this.limit) this.#makeRoom();
    const id = randomBytes(8).toString("hex");
    this.#opening++;
    try {
      const game = await make(id);
      this.#games.set(id, { game, usedAt: Date.now() });
      return game;
    } finally {
      this.#opening--;
    }
  }

  get(id: string): Game {
    const entry = this.#games.get(id);
    if (!entry)
      throw new InputError(
        `no open ${this.noun} has that id: it is finished, or the id is wrong; check it, or open a new one`,
      );
    entry.usedAt = Date.now();
    return entry.game;
  }

  delete(id: string): void {
    this.#games.delete(id);
  }

  #makeRoom(): void {
    const idle = [...this.#games].find(([, { usedAt }]) => Date.now() - usedAt > IDLE_MS);
    if (!idle)
      throw new InputError(
        `the limit of ${this.limit} open ${this.noun}s is reached; answer one before you open another`,
      );
    this.#games.delete(idle[0]);
  }
}
