// Measures speed and memory. Run it on an idle Linux machine, with a native `ffmpeg` on `PATH`.
// Usage: npm run bench [-- SUITE...]. The suites that are not among the usual take minutes, and run only when named.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Suite } from "./measure.js";

const USUAL = [
  "physics",
  "room",
  "circuits",
  "video",
  "paper",
  "causal-model",
  "eval",
  "eval-start",
  "annotations",
  "studio",
  "people",
];
const ALL = [
  ...USUAL,
  "paper-whole",
  "stacks",
  "generate",
  "scale",
  "audit",
  "solver",
  "export",
  "install",
  "lab",
  "lab-memory",
  "workers",
  "episodes",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  if (!ALL.includes(name)) throw new Error(`The suites are ${ALL.join(", ")}.`);
  const dir = mkdtempSync(join(tmpdir(), "hvcr-bench-"));
  console.log(`\n${name}`);
  const { suite }: { suite: Suite } = await import(`./suites/${name}.js`);
  await suite(dir).finally(() => rmSync(dir, { recursive: true }));
}
