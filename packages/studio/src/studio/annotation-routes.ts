import { existsSync, realpathSync } from "node:fs";
import { replaceFileSync, sha256 } from "@hvcr/files";
import {
  annotationText,
  ClipFolder,
  examine,
  examineFiles,
  listedFile,
  listFolder,
  moveToTrash,
  PHRASE_SETS,
  parseAnnotationText,
  readAnnotationText,
  STRUCTURES,
  saveAnnotation,
  UnreadableError,
} from "@hvcr/real-video-annotations";
import { isMap, isSame, withValue } from "@hvcr/real-video-annotations/editing";
import { type Request, Router } from "express";
import { HttpError, requireText } from "../http/http-error.js";
import { sendFile } from "../http/send-file.js";
import type { AnnotationFile, AnnotationFolder, AnnotationStates, Findings, PreparedClip } from "./annotation-api.js";

const EXTENSION = /\.(json|ya?ml)$/i;

/** The parser's messages are written to follow a file's name, and a page shows them alone. */
function explain(error: Error): never {
  throw error instanceof UnreadableError ? new HttpError(400, `The file ${error.message}.`) : error;
}

/** Reading, checking, saving and deleting the annotations of one folder. Each write can safely be sent twice. */
export function annotationRoutes(dir: string, ffmpeg?: string): Router {
  const folder = new ClipFolder(dir, { ffmpeg });
  const fileOf = (name: unknown): string => {
    const path = requireText(name, "name");
    if (!EXTENSION.test(path) || /(^|\/)\./.test(path))
      throw new HttpError(400, "An annotation's name ends in .yaml or .json, and no part of it starts with a dot.");
    return listedFile(dir, path);
  };
  const read = async (name: unknown): Promise<unknown> => parseAnnotationText(await readAnnotationText(fileOf(name)));

  /** An annotation stops being a draft when it is saved whole. From then on, a problem in it stops a build. */
  const toWrite = async (name: string, value: unknown): Promise<unknown> => {
    if (!isMap(value)) throw new HttpError(400, 'The request needs "value".');
    const passes = async (decode: boolean): Promise<boolean> =>
      (await examine(value, name, folder, { decode })).problems.length === 0;
    // Saving unfinished work does not wait for a long clip to decode.
    const isFinished = value.draft === true && (await passes(false)) && (await passes(true));
    return isFinished ? withValue(value, ["draft"], undefined) : value;
  };

  /** Only what decodes as video is given out, so this is no way to read the folder's other files. */
  const prepare = async ({ query }: Request): Promise<PreparedClip & { file: string }> => {
    fileOf(query.name);
    const clip = await folder.open(String(query.name), requireText(query.path, "path")).catch(({ message }: Error) => {
      throw new HttpError(400, message);
    });
    return { ...clip, file: await folder.cacheNormalised(clip) };
  };

  const router = Router();

  router.get("/api/annotations", async (_request, response) => {
    const structures = Object.entries(STRUCTURES).map(([id, { description, roles }]) => [id, { description, roles }]);
    response.json({
      ...(await listFolder(dir)),
      id: sha256(realpathSync(dir)).slice(0, 16),
      structures: Object.fromEntries(structures),
      phraseSets: PHRASE_SETS,
    } satisfies AnnotationFolder);
  });

  router.get("/api/annotations/states", async (_request, response) => {
    const { annotations } = await listFolder(dir);
    const states: AnnotationStates = {};
    for await (const { name, examination } of examineFiles(folder, annotations, { decode: false }))
      states[name] = { problems: examination.problems.length, draft: examination.draft };
    response.json(states);
  });

  router.get("/api/annotation", async ({ query: { name } }, response) => {
    if (!existsSync(fileOf(name))) throw new HttpError(404, `${name} has been moved or deleted.`);
    response.json({ value: (await read(name).catch(explain)) ?? {} } satisfies AnnotationFile);
  });

  router.put("/api/annotation", async ({ body: { name, base, value } }, response) => {
    response.json(await saveAnnotation(fileOf(name), base, await toWrite(name, value)).catch(explain));
  });

  // Writes a new file, under the name that is asked for or else with a number after it.
  router.post("/api/annotation", async ({ body: { name: wanted, value: sent } }, response) => {
    fileOf(wanted);
    const value = await toWrite(wanted, sent);
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : wanted.replace(EXTENSION, `-${number}$&`);
      if (!existsSync(fileOf(name))) replaceFileSync(fileOf(name), annotationText(value, name));
      else if (!isSame(await read(name).catch(() => undefined), value)) continue;
      return void response.json({ name });
    }
  });

  router.delete("/api/annotation", ({ body: { name } }, response) => {
    response.json({ movedTo: existsSync(fileOf(name)) ? moveToTrash(dir, name) : undefined });
  });

  router.post("/api/annotation/findings", async ({ body: { name, value } }, response) => {
    fileOf(name);
    const { valid: _, ...findings } = await examine(value, name, folder);
    response.json(findings satisfies Findings);
  });

  router.get("/api/annotation/clip", async (request, response) => {
    const { sha256, duration, frameTimes } = await prepare(request);
    response.json({ sha256, duration, frameTimes } satisfies PreparedClip);
  });

  router.get("/clip", async (request, response) => sendFile(response, (await prepare(request)).file));
  return router;
}
