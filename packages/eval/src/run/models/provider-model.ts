import { InputError } from "@hvcr/schemas";
import { generateText } from "ai";
import { isRecord } from "../../json-values.js";
import { REFUSED } from "../../outcomes/finish-reasons.js";
import { chatReply } from "../../outcomes/response-body.js";
import { failureOfError, failureOfResponse, settleFailure } from "./call-failure.js";
import { contentOf } from "./message-parts.js";
import type { ModelReply, ModelRequest, VideoModel } from "./model.js";
import { post } from "./post.js";
import { type Provider, silenceSdkWarnings } from "./providers.js";

export interface ProviderOptions {
  /** The server's address, such as `http://localhost:8000/v1`. */
  baseUrl?: string;
  /** Default 0, as in the paper. Null sends none. */
  temperature?: number | null;
  /** The most tokens in a reply. By default the provider decides. */
  maxTokens?: number;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
/** A shorter key is a stand-in such as "none", and hiding it would damage replies. */
const MIN_SECRET_LENGTH = 8;

/** A model behind one of the AI SDK's providers. `spec` is `provider:name`. */
export function providerModel(spec: string, provider: Provider, options: ProviderOptions): VideoModel {
  const { temperature = 0, maxTokens } = options;
  const given = options.baseUrl ?? (process.env[provider.urlVariable ?? ""] || undefined);
  const baseURL = given === undefined ? undefined : (provider.apiRoot ?? String)(plainAddress(given));
  const host = baseURL && new URL(baseURL).hostname;
  const compatible = spec.startsWith("openai-compatible:");
  if (compatible && !host) throw new InputError(`${spec} needs --base-url, such as http://localhost:8000/v1`);
  // A key for OpenAI goes to no other company's server unless the user says so.
  const variables = [...provider.keyVariables, ...(compatible && LOOPBACK.test(host ?? "") ? ["OPENAI_API_KEY"] : [])];
  const apiKey = variables.map((name) => process.env[name]?.trim()).find(Boolean);
  const redact = (text: string): string =>
    apiKey && apiKey.length >= MIN_SECRET_LENGTH ? text.replaceAll(apiKey, "[key]") : text;
  let reached = false;
  silenceSdkWarnings();

  function check(): void {
    if (!apiKey && !compatible) throw new InputError(`${spec} needs a key: set ${variables.join(" or ")}`);
  }

  async function ask(request: ModelRequest): Promise<ModelReply> {
    const send = async (url: string, init: { body: string }): Promise<unknown> => {
      const body = request.video ? withFrameRate(init.body, request.video.fps) : init.body;
      const response = await post(url, { ...init, body });
      reached = true;
      return response;
    };
    const name = spec.slice(spec.indexOf(":") + 1);
    const result = await generateText({
      model: await provider.connect(name, { apiKey, baseURL, fetch: send as typeof fetch }),
      system: request.system,
      providerOptions: request.effort && provider.effortOptions(request.effort),
      messages: [{ role: "user", content: contentOf(request) }],
      temperature: temperature ?? undefined,
      maxOutputTokens: maxTokens,
      maxRetries: 0,
      abortSignal: request.signal,
    }).catch((thrown: unknown) => ({ thrown }));
    if ("thrown" in result) return settleFailure(failureOfError(result.thrown), reached, redact);
    const failure = failureOfResponse(result.response.body, result.response.headers);
    if (failure) return settleFailure(failure, reached, redact);

    // The SDK drops a refusal's words, and some servers' reasoning.
    const chat = chatReply(result.response.body);
    return {
      reply: redact(result.text || (chat?.reply ?? "")),
      reasoning: redact(result.reasoningText || (chat?.reasoning ?? "")),
      finishReason: chat?.finishReason === REFUSED ? REFUSED : result.finishReason,
      inputTokens: result.usage.inputTokens,
      outputTokens: result.usage.outputTokens,
      servedModel: result.response.modelId,
      sent: parametersOf(result.request.body),
    };
  }

  const settings = {
    ...(baseURL && { server: baseURL }),
    temperature: temperature ?? "default",
    ...(maxTokens && { maxTokens }),
  };
  const { maxVideoBytes } = provider;
  return { name: spec, settings, takesWholeVideo: maxVideoBytes !== undefined, maxVideoBytes, check, ask };
}

/** One spelling of an address, with no slash at its end. */
function plainAddress(baseUrl: string): string {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError("The base URL must start with http:// or https://");
  if (url.username || url.password || url.search) {
    throw new InputError("The base URL must not hold a password or a query. Keys come from environment variables.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** Gemini samples one frame a second unless told otherwise, and the SDK has no option to tell it. */
function withFrameRate(body: string, fps: number): string {
  const request: { contents: { parts: { inlineData?: unknown; videoMetadata?: unknown }[] }[] } = JSON.parse(body);
  for (const part of request.contents.flatMap(({ parts }) => parts)) if (part.inlineData) part.videoMetadata = { fps };
  return JSON.stringify(request);
}

function parametersOf(body: unknown): Record<string, unknown> | undefined {
  if (!isRecord(body)) return typeof body === "string" ? parametersOf(JSON.parse(body)) : undefined;
  return { ...body, messages: undefined, contents: undefined, system: undefined, systemInstruction: undefined };
}
