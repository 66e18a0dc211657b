import { framesWithTimes } from "@hvcr/eval/run";
import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Frame } from "../draw-clip.js";
import type { Episode } from "../episodes/episode.js";
import type { Problem } from "../problem.js";

/** A reply whose `content` can be shown to a model as it is, and whose `structuredContent` is for programs. */
export function reply(
  data: Record<string, unknown>,
  text = JSON.stringify(data),
  frames?: readonly Frame[],
): CallToolResult {
  const pictures = framesWithTimes(frames ?? []).map((part) =>
    typeof part === "string"
      ? { type: "text" as const, text: part }
      : { type: "image" as const, data: Buffer.from(part).toString("base64"), mimeType: "image/jpeg" },
  );
  return {
    content: [...pictures, { type: "text", text }],
    structuredContent: { ...data, times: frames?.map(({ time }) => time) },
  };
}

export function episodeReply({ id, prompt, objects, experiments, level, frames }: Episode, more = {}): CallToolResult {
  const data = { episode: id, prompt, objects, experiments, level, ...more };
  return reply(data, `${prompt}\n\nThis episode's id is "${id}".`, frames);
}

export function problemReply({ questions, level, frames }: Problem, more = {}, closing: string[] = []): CallToolResult {
  const data = { questions: questions.map(({ prompt, type, format }) => ({ prompt, type, format })), level, ...more };
  const texts = questions.map(({ prompt }, at) => `# Question ${at + 1}\n\n${prompt}`);
  return reply(data, [...texts, ...closing].join("\n\n"), frames);
}
