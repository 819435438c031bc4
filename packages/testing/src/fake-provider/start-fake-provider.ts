import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { z } from "zod";
import { normalAnswer, replyTo } from "./answer.ts";
import type { Behaviour, FakeProviderOptions, Script } from "./behaviour.ts";
import { PromptCache, tokensIn } from "./billing.ts";
import { badKeyError, type FakeError, renderError } from "./errors.ts";
import { parseRequest, textToCount } from "./parse-request.ts";
import { type FakeRequest, type Protocol, RequestLog, type RequestPredicate } from "./request-log.ts";
import { Server } from "./servers.ts";
import { streamReply } from "./stream-reply.ts";
import { anthropicWire, openaiWire, responsesWire, unstreamed } from "./wire.ts";

export interface FakeProvider {
  /** The settings that point Dogear at this server, with a model that the price table knows. */
  env(protocol: Protocol): Record<string, string>;
  /** Every request so far, oldest first. */
  readonly requests: readonly FakeRequest[];
  /** Decides how each later request is answered. With no argument, all are answered normally again. */
  script(script?: Script): void;
  /** Resolves with the first request, past or future, that satisfies the predicate at any change. */
  waitFor(predicate: RequestPredicate): Promise<FakeRequest>;
  /** The whole text that an undisturbed request for this subject gets. */
  answerFor(subject: string): string;
  /** Hangs up on everyone and starts afresh at the same address. Throws what `close` would. */
  reset(): void;
  /** Rejects if a script or the `answer` option threw, which a client would only have seen as a 500. */
  close(): Promise<void>;
}

const DEFAULT_KEY = "sk-fake-7Qm2Vd9xLp4Rt8Zc1Hw6";
const PROTOCOL_BY_PATH = new Map<string, Protocol>([
  ["/v1/messages", "anthropic"],
  ["/v1/chat/completions", "openai"],
  ["/v1/responses", "openai"],
]);

const COUNTING_PATHS = ["/v1/messages/count_tokens", "/v1/responses/input_tokens"];

/** A model provider on a free loopback port, which speaks both Messages and Chat Completions. */
export async function startFakeProvider(options: FakeProviderOptions = {}): Promise<FakeProvider> {
  const { key = DEFAULT_KEY, words = 300, chunkCharacters = 24, charactersPerSecond = Infinity } = options;
  const count = options.countTokens ?? tokensIn;
  let log = new RequestLog();
  let cache = new PromptCache();
  const habits = new Server(options);
  const faults: unknown[] = [];
  let script: Script | undefined;

  const answerTo = (request: FakeRequest) =>
    options.answer?.(request) ?? normalAnswer(request.subject, words);

  function chunksFor(request: FakeRequest, behaviour: Behaviour): string[] {
    if (behaviour.chunks) return behaviour.chunks;
    if (behaviour.toolCalls && !behaviour.text) return [];
    const text = behaviour.text ?? replyTo(request, answerTo(request), behaviour.continuation);
    return text.match(new RegExp(`.{1,${chunkCharacters}}`, "gsu")) ?? [];
  }

  function accessError(protocol: Protocol, incoming: IncomingMessage): FakeError | undefined {
    const given = keyOf(incoming);
    if (key !== null && given !== key) return badKeyError(protocol, given);
    if (incoming.headers["anthropic-workspace-id"] === options.workspace) return undefined;
    return { status: 400, message: "This API key needs the anthropic-workspace-id header." };
  }

  function describe(path: string, incoming: IncomingMessage, response: ServerResponse): void {
    const protocol = incoming.headers["anthropic-version"] ? "anthropic" : "openai";
    const [facts, error] = [habits.describe(path), accessError(protocol, incoming)];
    if (!facts) return void response.writeHead(404).end("Not found");
    const { status, body } = error
      ? renderError(protocol, error)
      : { status: 200, body: JSON.stringify(facts) };
    response.writeHead(status, { "content-type": "application/json" }).end(body);
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = incoming.url?.split("?")[0] ?? "";
    const protocol = PROTOCOL_BY_PATH.get(path);
    if (COUNTING_PATHS.includes(path) && !options.server) {
      const counted = { input_tokens: count(textToCount(path, await readText(incoming))) };
      return void response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify(counted));
    }
    if (!protocol) return describe(path, incoming, response);
    const parsed = await readText(incoming)
      .then((json) => parseRequest(protocol, path, json, options))
      .catch(() => undefined);
    if (!parsed) return void response.writeHead(400).end("Not a valid request");

    const request = log.add({ ...parsed.logged, ...unanswered(), headers: incoming.headers });
    const hungUp = () => log.update(request, { ended: "client-hung-up" });
    if (incoming.socket.destroyed) return hungUp();
    response.on("close", hungUp);

    const refusal =
      accessError(protocol, incoming) ?? parsed.refusal ?? habits.refusalOf(request, log.requests);
    const usual = { ...(options.reasoning && request.effort !== "none" && { reasoning: options.reasoning }) };
    const behaviour: Behaviour = refusal ? { httpError: refusal } : { ...usual, ...script?.(request) };
    if (behaviour.end === "no-response") return;

    const headers = {
      [protocol === "anthropic" ? "request-id" : "x-request-id"]: request.id,
      ...behaviour.headers,
    };
    if (behaviour.httpError) {
      const { status, body } = renderError(protocol, behaviour.httpError);
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(body);
      return log.update(request, { status, ended: "http-error" });
    }

    if (options.server === "ollama") await habits.turn(new Promise((ended) => response.on("close", ended)));
    const chunks = chunksFor(request, behaviour);
    const billed = cache.bill(request, parsed.cachesSystem, count);
    billed.input += count(parsed.besides);
    const read = behaviour.readsOnly ?? habits.cutOf(request);
    const chat = () => openaiWire(request, parsed.wantsUsage, behaviour);
    const wire =
      protocol === "anthropic"
        ? anthropicWire(request)
        : parsed.isResponses
          ? responsesWire(request)
          : chat();
    response.writeHead(200, {
      "content-type": parsed.streams ? "text/event-stream" : "application/json",
      ...headers,
    });
    log.update(request, { status: 200, billed: read ? { ...unanswered().billed, input: read } : billed });
    await streamReply({
      request,
      response,
      log,
      wire: parsed.streams ? wire : unstreamed(wire),
      behaviour,
      chunks,
      count,
      charactersPerSecond: behaviour.charactersPerSecond ?? charactersPerSecond,
    });
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      faults.push(error);
      response.statusCode = 500;
      response.end();
    });
  });
  // Closing an idle connection can race with its reuse, which would be a fault that no test asked for.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;

  function hangUp(): void {
    for (const request of log.requests) log.update(request, { ended: "disconnect" });
    server.closeAllConnections();
  }

  return {
    env: (protocol) => ({
      ...envFor(protocol, origin, key ?? DEFAULT_KEY),
      ...(options.server && { DOGEAR_MODEL: `${protocol}:small` }),
    }),
    get requests() {
      return log.requests;
    },
    script(next) {
      script = next;
    },
    waitFor: (predicate) => log.waitFor(predicate),
    answerFor(subject) {
      const request = log.requests.findLast((seen) => seen.subject === subject);
      return request ? answerTo(request) : normalAnswer(subject, words);
    },
    reset() {
      hangUp();
      log = new RequestLog();
      cache = new PromptCache();
      script = undefined;
      if (faults.length > 0) throw faults.splice(0)[0];
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      hangUp();
      await closed;
      if (faults.length > 0) throw faults[0];
    },
  };
}

function unanswered() {
  return {
    sent: "",
    billed: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
    status: undefined,
    stopReason: undefined,
    startedAt: Date.now(),
    endedAt: undefined,
    ended: undefined,
  };
}

function keyOf({ headers }: IncomingMessage): string {
  return String(headers["x-api-key"] ?? headers.authorization?.replace(/^Bearer /, "") ?? "");
}

function envFor(protocol: Protocol, origin: string, key: string): Record<string, string> {
  return protocol === "anthropic"
    ? { DOGEAR_MODEL: "anthropic:claude-sonnet-4-6", ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: origin }
    : { DOGEAR_MODEL: "openai:gpt-4.1", OPENAI_API_KEY: key, OPENAI_BASE_URL: `${origin}/v1` };
}
