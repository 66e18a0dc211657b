import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { useSimdRoutines } from "./simd-routines.js";

/** A file of Emscripten's in-memory file system. */
interface FileNode {
  usedBytes: number;
  stream_ops: { read(stream: unknown, heap: Int8Array, offset: number, length: number, position: number): number };
}

/** The part of @ffmpeg/core that we use. The package has no types. */
export interface Core {
  /** The build's minified names for its memory, its table, `stackSave` and `stackRestore`. Its version is pinned. */
  asm: { ra: WebAssembly.Memory; ua: WebAssembly.Table; Da(): number; Ea(pointer: number): void };
  _malloc(bytes: number): number;
  exec(...args: string[]): number;
  setLogger(logger: (entry: { message: string }) => void): void;
  FS: {
    create(path: string): FileNode;
    chdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    unlink(path: string): void;
  };
}

type CoreFactory = (settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => object): object;
}) => Promise<Core>;

interface Compiled {
  factory: CoreFactory;
  ffmpeg: WebAssembly.Module;
  routines: WebAssembly.Module;
}

let compiled: Promise<Compiled> | undefined;

/** A new instance of the embedded FFmpeg. Each thread compiles the code once. */
export async function loadCore(): Promise<Core> {
  compiled ??= compile();
  const { factory, ffmpeg, routines } = await compiled;
  const core = await factory({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(ffmpeg, imports)),
  });
  useSimdRoutines(routines, core.asm.ra, core.asm.ua);
  return core;
}

async function compile(): Promise<Compiled> {
  const { resolve } = createRequire(import.meta.url);
  const filename = resolve("@ffmpeg/core");
  const module = { exports: {} };
  // The script is built for a web worker and reads `self.location`. Passing that in keeps it off `globalThis`.
  const script = compileFunction(await readFile(filename, "utf8"), ["module", "exports", "self"], { filename });
  script(module, module.exports, { location: { href: "" } });
  return {
    factory: module.exports as CoreFactory,
    ffmpeg: await WebAssembly.compile(await readFile(resolve("@ffmpeg/core/wasm"))),
    routines: await WebAssembly.compile(await readFile(new URL("./simd-routines.wasm", import.meta.url))),
  };
}
