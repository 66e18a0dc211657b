import type { FfmpegResult } from "./ffmpeg-job.js";
import { type Core, loadCore } from "./load-core.js";

/**
 * What a native FFmpeg gets on Linux. The build's own stack is 64 kB. FFmpeg overruns that, as when it writes a
 * detailed JPEG, and then corrupts its heap and crashes or hangs.
 */
const STACK_BYTES = 8 << 20;
/** An instance's memory never shrinks, so one that has grown past this is not kept. */
const MAX_KEPT_BYTES = 128 << 20;
/** The allocator takes its first memory in one piece smaller than this. */
const PAGE_BYTES = 64 << 10;

/** An instance, and its memory before its first run, as far as that is not zero. */
interface Snapshot {
  core: Core;
  memory: Uint8Array;
}

let idle: Snapshot | undefined;

/**
 * Lends an embedded FFmpeg that is as good as new. FFmpeg ends a run by aborting, which leaves its options set and its
 * stack in use, so a kept instance gets back the memory that it began with, and a new stack. That is far cheaper than a
 * new instance, whose memory sets off a full garbage collection. An instance whose run failed is not kept.
 */
export async function withCore(run: (core: Core) => FfmpegResult): Promise<FfmpegResult> {
  const kept = idle;
  idle = undefined;
  const snapshot = kept ? restore(kept) : takeSnapshot(await loadCore());
  const { core } = snapshot;
  const stackRestore = core.asm.Ea;
  const ownStack = core.asm.Da();
  // The stack grows down from an address aligned to 16 bytes.
  stackRestore((core._malloc(STACK_BYTES) + STACK_BYTES) & ~15);
  const result = run(core);
  stackRestore(ownStack);
  if (result.succeeded && memoryOf(core).length <= MAX_KEPT_BYTES) idle = snapshot;
  return result;
}

function takeSnapshot(core: Core): Snapshot {
  const end = core._malloc(1) + PAGE_BYTES;
  return { core, memory: memoryOf(core).slice(0, end) };
}

function restore(snapshot: Snapshot): Snapshot {
  memoryOf(snapshot.core).fill(0, snapshot.memory.length).set(snapshot.memory);
  return snapshot;
}

function memoryOf(core: Core): Uint8Array {
  return new Uint8Array(core.asm.ra.buffer);
}
