import { request } from "node:http";
import { expect, onTestFinished } from "vitest";
import { until } from "../../../test/support.js";

/** Unlike fetch, this sends the path and the Host header just as they are given. */
export function send(
  url: string,
  path: string,
  method = "GET",
  body?: unknown,
  headers = {},
): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const options = {
      path,
      method,
      agent: false,
      headers: { ...(body && { "content-type": "application/json" }), ...headers },
    };
    const call = request(url, options, (response) =>
      response.toArray().then((chunks) => resolve({ status: response.statusCode, text: chunks.join("") }), reject),
    );
    call.on("error", reject).end(body && JSON.stringify(body));
  });
}

export async function serve<T extends { close(): Promise<void> }>(starting: Promise<T>): Promise<T> {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

/** Goes through a whole study, trying again while the server is down. Returns every state that it was sent. */
export async function takePart(
  url: string,
  participant: string,
  choose = (_: any) => 0,
  { onAnswered = () => {}, quitAt = Number.POSITIVE_INFINITY } = {},
): Promise<any[]> {
  const post = async (path: string, body: object) => {
    let sent: any;
    let tries = 0;
    await until(async () => {
      sent = await send(url, path, "POST", { participant, ...body, isRetry: tries++ > 0 }).catch(() => undefined);
      return sent;
    });
    expect(sent.status, sent.text).toBe(200);
    return JSON.parse(sent.text);
  };
  const states = [await post("/api/consent", {})];
  for (let { step } = states[0]; step && step.number < quitAt; { step } = states.at(-1)) {
    states.push(await post("/api/answers", { step: step.number, chosen: [choose(step)], responseMs: 1500, plays: 1 }));
    onAnswered();
  }
  return states;
}
export const attentive =
  (usual: number) =>
  ({ question }) =>
    question.includes("“") ? Number(question.includes("“No”")) : usual;

/** Says Yes or No wherever that stands in the list, and otherwise takes the first or the second option. */
export const saying = (word: string) => (step) =>
  step.question.includes("“") || step.multiple ? attentive(Number(word === "No"))(step) : step.options.indexOf(word);
