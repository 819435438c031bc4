import { deferred } from "@dogear/state";
import { z } from "zod";
import { classifyBreak, classifyReply, requestIdOf } from "../providers/classify-failure.ts";
import { checkHeaders, type Endpoint } from "../providers/endpoint.ts";
import { isCrowded } from "../providers/overflow.ts";
import type { Protocol } from "../providers/protocol.ts";
import {
  type ModelFacts,
  type ModelRequest,
  type Provider,
  ProviderError,
  type StreamEvent,
} from "../providers/provider.ts";

/** Long enough for runs that start together to ask once, and too short to outlast a restart of the server. */
const FACTS_LIFE_MS = 10_000;

const COUNT_TIMEOUT_MS = 10_000;

const countSchema = z.object({ input_tokens: z.int().positive() });

/** An SDK takes a while to load, so none is until it is called. */
async function loadProtocol(endpoint: Endpoint): Promise<Protocol> {
  switch (endpoint.protocol) {
    case "anthropic":
      return (await import("../providers/anthropic.ts")).anthropicProtocol(endpoint);
    case "openai":
      return (await import("../providers/openai.ts")).openaiProtocol(endpoint);
  }
}

/** Keeps the promises of `Provider` over a vendor's protocol. */
export function remoteProvider(endpoint: Endpoint): Provider {
  const recentFacts = new Map<string, Promise<ModelFacts | undefined>>();
  const lane = new Lane();
  let own: Promise<Protocol> | undefined;
  let chatCompletions: Promise<Protocol> | undefined;
  let server: string | undefined;

  function protocolFor(request?: ModelRequest): Promise<Protocol> {
    // Ollama speaks both protocols, and keeps to a schema only in Chat Completions.
    if (request?.format && server === "Ollama" && endpoint.protocol === "anthropic") {
      const baseUrl = `${endpoint.baseUrl.replace(/\/$/, "")}/v1`;
      chatCompletions ??= loadProtocol({ ...endpoint, protocol: "openai", baseUrl });
      return chatCompletions;
    }
    own ??= loadProtocol(endpoint);
    return own;
  }

  async function askServer(model: string): Promise<ModelFacts | undefined> {
    const { describeModel } = await import("./describe-model.ts");
    try {
      const facts = await describeModel(endpoint, model, { load: true });
      server = facts.server;
      return facts;
    } catch (error) {
      // The call that follows meets the same trouble, and reports it.
      if (error instanceof ProviderError) return undefined;
      throw error;
    } finally {
      setTimeout(() => recentFacts.delete(model), FACTS_LIFE_MS).unref();
    }
  }

  async function* stream(
    request: ModelRequest,
    signal: AbortSignal,
    onLife = () => {},
  ): AsyncGenerator<StreamEvent> {
    signal.throwIfAborted();
    checkHeaders(endpoint);
    // The SDKs get a signal of their own: one of them never removes its listener.
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal.addEventListener("abort", hangUp);
    let protocol: Protocol | undefined;
    let requestId: string | undefined;
    let stopped = false;
    try {
      await lane.enter(connection.signal);
      protocol = await protocolFor(request);
      const { response, read } = await protocol.send(wellFormed(request), connection.signal);
      requestId = requestIdOf(response.headers);
      checkIsNotWebPage(endpoint, response.headers);
      onLife();
      yield { type: "begun", requestId };
      for await (const event of read(overheard(response, onLife))) {
        signal.throwIfAborted();
        stopped ||= event.type === "stop";
        yield event;
      }
      // An SDK ends an aborted stream as though it were complete.
      signal.throwIfAborted();
    } catch (error) {
      signal.throwIfAborted();
      // After the stop reason the text is whole, and only its usage can be missing.
      if (stopped) return;
      if (error instanceof ProviderError) throw error;
      const reply = protocol?.replyIn(error);
      if (reply && isCrowded(reply.body)) lane.narrow();
      throw reply ? classifyReply(endpoint, request.model, reply) : classifyBreak(endpoint, error, requestId);
    } finally {
      signal.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  return {
    service: endpoint.service,
    prepare: async () => void (await protocolFor().catch(() => {})),
    describe(model) {
      const facts = recentFacts.get(model) ?? askServer(model);
      recentFacts.set(model, facts);
      return facts;
    },
    async count(request, signal) {
      const soon = AbortSignal.any([signal, AbortSignal.timeout(COUNT_TIMEOUT_MS)]);
      // Most compatible servers have no such route.
      const answer = await (await protocolFor()).count(wellFormed(request), soon).catch(() => undefined);
      return countSchema.safeParse(answer).data?.input_tokens;
    },
    stream,
  };
}

/** The SDKs drop the comments with which a server keeps a connection open, so life is told from the bytes. */
function overheard(response: Response, onBytes: () => void): Response {
  const listener = new TransformStream({
    transform(bytes, out) {
      onBytes();
      out.enqueue(bytes);
    },
  });
  return new Response(response.body?.pipeThrough(listener), response);
}

function checkIsNotWebPage({ label, settings }: Endpoint, headers: Headers): void {
  if (!headers.get("content-type")?.startsWith("text/html")) return;
  throw new ProviderError("transient", `${label} answered with a web page. Check ${settings.address}.`, {
    unbilled: true,
  });
}

/** Half of a surrogate pair is not valid text, and a strict JSON parser refuses the whole request for it. */
function wellFormed(request: ModelRequest): ModelRequest {
  const { system, prompt, conversation } = request;
  const mend = (_key: string, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value);
  return {
    ...request,
    system: system.toWellFormed(),
    prompt: prompt.toWellFormed(),
    conversation: conversation && JSON.parse(JSON.stringify(conversation, mend)),
  };
}

/** After this the server is tried with several calls again, since it may have been given more room. */
const SINGLE_FILE_MS = 30 * 60_000;

/** llama.cpp serves several calls from one context, and fails them all when it is full. Calls then go one at a time. */
class Lane {
  #singleFileUntil = 0;
  #last: Promise<unknown> = Promise.resolve();

  narrow(): void {
    this.#singleFileUntil = Date.now() + SINGLE_FILE_MS;
  }

  /** Resolves when this call may go. Its turn ends when the signal is aborted, which the caller must see to. */
  async enter(ended: AbortSignal): Promise<void> {
    if (Date.now() > this.#singleFileUntil) return;
    const { promise: left, resolve } = deferred();
    ended.addEventListener("abort", () => resolve());
    const ahead = this.#last;
    this.#last = ahead.then(() => left);
    await Promise.race([ahead, left]);
  }
}
