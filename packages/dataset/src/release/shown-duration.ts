import { readFile } from "node:fs/promises";
import { InputError } from "@hvcr/schemas";
import {
  defaultReaderConfig,
  filterIsoBoxes,
  findIsoBox,
  type IsoBoxMap,
  type ParsedIsoBox,
  readIsoBoxes,
} from "@svta/cml-iso-bmff";

/** Two hours at 60 frames a second. A damaged index may claim billions. */
const MAX_FRAMES = 432_000;

/**
 * How many seconds of an MP4 a player shows, to the end of its last frame.
 *
 * Most of the release's real clips were cut without encoding them again. They hold frames that their edit lists hide, so
 * their question files and their headers state too many frames. This counts what the edit list leaves, as a decoder would.
 */
export async function shownDuration(file: string): Promise<number> {
  const bytes = await readFile(file);
  try {
    return durationOf(readIsoBoxes(bytes, defaultReaderConfig()));
  } catch (cause) {
    throw new InputError(`${file} has no readable index, so it is damaged or not an MP4`, { cause });
  }
}

function durationOf(movie: readonly ParsedIsoBox[]): number {
  const picture = filterIsoBoxes(movie, ({ type }) => type === "trak").filter(
    (track) => box([track], "hdlr")?.handlerType === "vide",
  );
  const track = picture.slice(0, 1);
  const [movieHeader, mediaHeader] = [box(movie, "mvhd"), box(track, "mdhd")];
  const gaps = expand(box(track, "stts")?.entries ?? [], ({ sampleDelta }) => sampleDelta);
  const offsets = expand(box(track, "ctts")?.entries ?? [], ({ sampleOffset }) => sampleOffset);
  if (!movieHeader || !mediaHeader || gaps.length === 0) throw new Error("no picture is indexed");

  let decodeTime = 0;
  const times = gaps.map((gap, frame) => {
    decodeTime += gap;
    return decodeTime - gap + (offsets[frame] ?? 0);
  });
  // An edit without a media time is a pause, and one without a length runs to the end.
  const edits = box(track, "elst")?.entries.filter(({ mediaTime }) => mediaTime >= 0);
  let ticks = 0;
  for (const { mediaTime, segmentDuration } of edits ?? [{ mediaTime: Number.NEGATIVE_INFINITY, segmentDuration: 0 }]) {
    const length = Math.round((segmentDuration * mediaHeader.timescale) / movieHeader.timescale);
    const shown = times
      .map((start, frame) => ({ start, end: start + (gaps[frame] as number) }))
      .filter(({ start }) => start >= mediaTime && (length === 0 || start < mediaTime + length))
      .sort((a, b) => a.start - b.start);
    ticks += (shown.at(-1)?.end ?? 0) - (shown[0]?.start ?? 0);
  }
  return Number((ticks / mediaHeader.timescale).toFixed(6));
}

function box<Type extends keyof IsoBoxMap>(within: readonly ParsedIsoBox[], type: Type): IsoBoxMap[Type] | undefined {
  return (findIsoBox(within, (found) => found.type === type) ?? undefined) as IsoBoxMap[Type] | undefined;
}

/** One value for each frame, from a table of runs. */
function expand<Run extends { sampleCount: number }>(runs: readonly Run[], valueOfRun: (run: Run) => number): number[] {
  if (runs.reduce((frames, run) => frames + run.sampleCount, 0) > MAX_FRAMES) throw new Error("too many frames");
  return runs.flatMap((run) => Array<number>(run.sampleCount).fill(valueOfRun(run)));
}
