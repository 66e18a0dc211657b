import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { liesInside, replaceFile, sha256OfFile } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { type FfmpegOptions, probeVideo, stripAudio, type VideoProbe } from "@hvcr/video";
import manifest from "../package.json" with { type: "json" };
import { makeRoomFor, privateFile } from "./folder-files.js";

/** A built clip is held in memory once. */
const MAX_MEGABYTES = 1000;

export interface ShelvedClip extends VideoProbe {
  file: string;
  sha256: string;
}

/** The clips of one annotation folder. Each is decoded once, however many annotations name it, until it changes. */
export class ClipShelf {
  readonly #known = new Map<string, Promise<ShelvedClip>>();
  readonly #keeping = new Map<string, Promise<void>>();

  constructor(
    readonly dir: string,
    private readonly options: FfmpegOptions = {},
  ) {}

  /** The file that a path in an annotation names. No path or link may lead out of the folder. */
  locate(annotationName: string, path: string): string {
    const given = resolve(this.dir, dirname(annotationName), path.replaceAll("\\", "/"));
    // macOS stores an accent apart from its letter, and people type the two as one.
    const file = [given, given.normalize("NFC"), given.normalize("NFD")].find((candidate) => existsSync(candidate));
    if (/^[a-z]+:/i.test(path) || !liesInside(this.dir, file ?? given)) {
      throw new InputError(`"${path}" leads out of the annotation folder. Put a copy of the clip inside it.`);
    }
    if (!file) throw new InputError(`${join(this.dir, relative(this.dir, given))} does not exist`);
    return file;
  }

  async open(annotationName: string, path: string): Promise<ShelvedClip> {
    const file = this.locate(annotationName, path);
    const { size, mtimeMs } = statSync(file);
    if (size > MAX_MEGABYTES * 1e6)
      throw new InputError(`"${path}" is larger than the limit of ${MAX_MEGABYTES} MB. Cut it down first.`);
    const key = JSON.stringify([file, size, mtimeMs]);
    const clip = this.#known.get(key) ?? this.#read(file);
    this.#known.set(key, clip);
    return clip;
  }

  /** The clip as a dataset holds it. If a copy was kept for marking, these are its very bytes. */
  async normalised(clip: ShelvedClip): Promise<Uint8Array> {
    const kept = this.#keptFile(clip);
    return existsSync(kept) ? readFile(kept) : stripAudio(clip.file, this.options);
  }

  /** Keeps the normalised clip in the folder, unless it is there already, and gives its file. */
  async keepNormalised(clip: ShelvedClip): Promise<string> {
    const kept = this.#keptFile(clip);
    if (!existsSync(kept) && !this.#keeping.has(kept)) {
      const written = this.normalised(clip).then((video) => replaceFile(makeRoomFor(this.dir, kept), video));
      this.#keeping.set(
        kept,
        written.finally(() => this.#keeping.delete(kept)),
      );
    }
    await this.#keeping.get(kept);
    return kept;
  }

  /** Another FFmpeg or release gives other bytes, and a build's must not depend on what was run before. */
  #keptFile({ sha256 }: ShelvedClip): string {
    return privateFile(
      this.dir,
      `clips/${sha256}-${manifest.version}-${this.options.ffmpeg ? "native" : "embedded"}.mp4`,
    );
  }

  async #read(file: string): Promise<ShelvedClip> {
    return { ...(await probeVideo(file, this.options)), file, sha256: (await sha256OfFile(file)) as string };
  }
}
