import type { Dataset } from "@hvcr/dataset";
import type { Question } from "@hvcr/schemas";
import { loadMedia } from "../run/load-media.js";
import { resolveView } from "../run/view.js";
import { type Content, html } from "./html.js";

const STRIP = resolveView({ frames: 6, maxSide: 320 });
/** Characters. A reply is shown by its start and its end, where the answer is. */
const MAX_REPLY = 4_000;

/** A strip of frames from a question's video. */
export function frameStrip(dataset: Dataset, question: Question): Promise<Content> {
  return loadMedia(dataset, question, STRIP).then(
    ({ frames }) =>
      frames.map(({ jpeg, time = 0 }) => {
        const source = `data:image/jpeg;base64,${Buffer.from(jpeg).toString("base64")}`;
        return html`<figure><img src="${source}" alt="The frame at ${time.toFixed(2)} s"><small>${time.toFixed(2)} s</small></figure>`;
      }),
    () => html`<p class="note">No frames: the video is absent or cannot be decoded.</p>`,
  );
}

export function shortened(reply: string): string {
  return reply.length > MAX_REPLY ? `${reply.slice(0, MAX_REPLY / 2)}\n[…]\n${reply.slice(-MAX_REPLY / 2)}` : reply;
}
