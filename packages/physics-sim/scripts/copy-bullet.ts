// Copies the WebAssembly build of Bullet into dist/bullet. Its package also holds a JavaScript build, nearly twice as
// large, which users would otherwise install and never run.
import { copyFile, mkdir } from "node:fs/promises";

const from = import.meta.resolve("ammojs-typed/package.json");
const to = new URL("../dist/bullet/", import.meta.url);
const FILES = { "ammo/ammo.wasm.js": "ammo.cjs", "ammo/ammo.wasm.wasm": "ammo.wasm", "LICENSE.md": "LICENSE.md" };

await mkdir(to, { recursive: true });
for (const [source, copy] of Object.entries(FILES)) await copyFile(new URL(source, from), new URL(copy, to));
