import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { commandLine, type FfmpegJob, type FfmpegResult } from "./ffmpeg-job.js";
import { withCore } from "./with-core.js";

/** Fills `target` from the input's byte `position` on, and returns how many bytes it wrote: 0 at the end. */
type Reader = (target: Int8Array, position: number) => number;

const INPUT = "/input";
/** Emscripten's file system has it from the start. */
const OUTPUT_FOLDER = "/tmp";

/** Runs a job on the embedded FFmpeg, which occupies the calling thread until it ends. */
export async function runEmbedded(job: FfmpegJob): Promise<FfmpegResult> {
  if ("file" in job.input) {
    const fd = openSync(job.input.file, "r");
    const read: Reader = (target, position) => readSync(fd, target, 0, target.length, position);
    return run(job, read, fstatSync(fd).size).finally(() => closeSync(fd));
  }
  const chunks = job.input.chunks[Symbol.iterator]();
  return run(job, chunkReader(chunks), 0).finally(() => chunks.return?.());
}

function run(job: FfmpegJob, read: Reader, size: number): Promise<FfmpegResult> {
  return withCore(({ FS, exec, setLogger }) => {
    const log: string[] = [];
    setLogger(({ message }) => log.push(message));
    // The input is an empty file that answers reads from outside, so no video is ever held whole.
    const input = FS.create(INPUT);
    input.usedBytes = size;
    input.stream_ops = {
      ...input.stream_ops,
      read: (_stream, heap, offset, length, position) => read(heap.subarray(offset, offset + length), position),
    };
    FS.chdir(OUTPUT_FOLDER);
    const succeeded = exec(...commandLine(job, INPUT)) === 0;
    const names = FS.readdir(OUTPUT_FOLDER).filter((name) => !name.startsWith("."));
    const files = new Map(names.map((name) => [name, FS.readFile(name)]));
    for (const path of [INPUT, ...names]) FS.unlink(path);
    return { succeeded, log, files };
  });
}

function chunkReader(chunks: Iterator<Uint8Array>): Reader {
  let rest: Uint8Array = new Uint8Array();
  return (target) => {
    while (rest.length === 0) {
      const next = chunks.next();
      if (next.done) return 0;
      rest = next.value;
    }
    const count = Math.min(target.length, rest.length);
    new Uint8Array(target.buffer, target.byteOffset, count).set(rest.subarray(0, count));
    rest = rest.subarray(count);
    return count;
  };
}
