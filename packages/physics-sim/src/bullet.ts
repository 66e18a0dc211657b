import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type Ammo from "ammojs-typed/wasm";

export type Bullet = typeof Ammo;

// Node has WebAssembly, but TypeScript declares it only among the browser's types.
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => object;
};

let loading: Promise<Bullet> | undefined;
let loaded: Bullet | undefined;

/** Loads the WebAssembly build of Bullet, once for each thread. */
export function loadBullet(): Promise<Bullet> {
  loading ??= instantiate();
  return loading;
}

/** Bullet, for code that cannot wait. */
export function loadedBullet(): Bullet {
  if (!loaded) throw new Error("Bullet is not loaded yet: await loadSimulator() first");
  return loaded;
}

async function instantiate(): Promise<Bullet> {
  const require = createRequire(import.meta.url);
  // The build puts these two files there.
  const factory: Bullet = require("./bullet/ammo.cjs");
  const wasm = await WebAssembly.compile(await readFile(new URL("bullet/ammo.wasm", import.meta.url)));
  const instantiateWasm = (imports: { a: object }, receive: (instance: object) => object): object =>
    // Bullet's profiler reads the clock dozens of times in a step, which took a third of all the time. In this build,
    // whose version is pinned, that import is `d`. Nothing else uses it.
    receive(new WebAssembly.Instance(wasm, { a: { ...imports.a, d: () => 0 } }));
  // Without a `this` of its own, the factory sets a global.
  loaded = (await factory.call({}, { instantiateWasm })) as Bullet;
  return loaded;
}
