// The size of node_modules after installing one package into an empty project. It needs a package registry.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { INSTALL_LIMITS, megabytesOnDisk, withSiblings } from "../install-alone.js";
import { report, type Suite } from "../measure.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const suite: Suite = async (dir) => {
  const limits: Record<string, number | undefined> = { ...INSTALL_LIMITS, "causal-model": undefined, cli: undefined };
  for (const [name, atMost] of Object.entries(limits)) {
    const project = join(dir, name);
    mkdirSync(project);
    const workspaces = withSiblings(name).map((folder) => `--workspace=packages/${folder}`);
    execFileSync("npm", ["pack", "--silent", ...workspaces, "--pack-destination", project], { cwd: ROOT });
    const tarballs = readdirSync(project).map((file) => join(project, file));
    writeFileSync(join(project, "package.json"), "{}");
    execFileSync("npm", ["install", "--silent", "--no-audit", "--prefix", project, ...tarballs], { cwd: project });
    const megabytes = megabytesOnDisk(join(project, "node_modules"));
    report(`@hvcr/${name}, installed alone`, megabytes, "MB", atMost === undefined ? undefined : { atMost });
  }
};
