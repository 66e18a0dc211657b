import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@hvcr/schemas";
import { sha256 } from "./sha256.js";
import { WORK_FOLDER } from "./working-files.js";

/** A writer claims the lock with an empty file, `lock-<machine>-<token>`. */
export const LOCK_PREFIX = "lock-";
const THIS_MACHINE = `${LOCK_PREFIX}${sha256(hostname()).slice(0, 12)}-`;

const HEARTBEAT_MS = 5_000;
/** A process on another machine, which shares the folder, can be judged only by its heartbeat. */
const SILENCE_MS = 60_000;
const ATTEMPTS = 4;

/** Another process holds the lock on a folder. */
export class FolderBusyError extends InputError {}

/**
 * Keeps other writers out of `dir` until the returned function is called or the process dies.
 *
 * A writer leaves a claim, then looks for others. It also listens on a local socket named after its claim. The system
 * closes that the moment the process dies, so unlike a process id or a timeout it never keeps a rerun waiting.
 */
export async function lockFolder(dir: string): Promise<() => Promise<void>> {
  const folder = join(dir, WORK_FOLDER);
  for (let attempt = 1; ; attempt++) {
    const name = THIS_MACHINE + randomBytes(6).toString("hex");
    const unlock = await claim(folder, name);
    const others = await liveClaims(folder, name);
    if (others.length === 0) return unlock;
    await unlock();
    if (attempt === ATTEMPTS) {
      const advice = others.some((other) => other.startsWith(THIS_MACHINE))
        ? "Wait for it to end"
        : `It is on another machine; if it has stopped, try again in ${SILENCE_MS / 1000} seconds`;
      throw new FolderBusyError(`Another process is writing to ${dir}. ${advice}, or choose another folder.`);
    }
    // Two writers that start together both step back. Random pauses let one of them through.
    await setTimeout(randomInt(10, 100));
  }
}

async function claim(folder: string, name: string): Promise<() => Promise<void>> {
  const file = join(folder, name);
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(socketPath(name)), "listening");
  await mkdir(folder, { recursive: true });
  await writeFile(file, "");
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  return async () => {
    clearInterval(heartbeat);
    await rm(file, { force: true });
    server.close();
  };
}

/** Also deletes the claims of dead processes. */
async function liveClaims(folder: string, own: string): Promise<string[]> {
  const live: string[] = [];
  for (const name of await readdir(folder)) {
    if (!name.startsWith(LOCK_PREFIX) || name === own) continue;
    const file = join(folder, name);
    if (await (name.startsWith(THIS_MACHINE) ? isListening(name) : isBeating(file))) live.push(name);
    else await rm(file, { force: true });
  }
  return live;
}

async function isListening(name: string): Promise<boolean> {
  const socket = connect(socketPath(name));
  return once(socket, "connect")
    .then(
      () => true,
      ({ code }: NodeJS.ErrnoException) => code !== "ECONNREFUSED" && code !== "ENOENT",
    )
    .finally(() => socket.destroy());
}

async function isBeating(file: string): Promise<boolean> {
  const stats = await stat(file).catch(() => undefined);
  return stats !== undefined && Date.now() - stats.mtimeMs < SILENCE_MS;
}

/** Linux's abstract sockets and Windows's pipes leave no file behind. */
function socketPath(name: string): string {
  if (process.platform === "linux") return `\0hvcr-${name}`;
  return process.platform === "win32" ? `\\\\?\\pipe\\hvcr-${name}` : join(tmpdir(), `hvcr-${name}`);
}
