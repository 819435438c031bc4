import { classifyBreak, classifyReply, type ErrorReply, requestIdOf } from "./classify-failure.ts";
import type { Endpoint } from "./endpoint.ts";
import { type ModelRequest, type Provider, ProviderError, type StreamEvent } from "./provider.ts";

/** What differs between the vendors. */
export interface Protocol {
  /** Resolves once the response has begun. */
  send(
    request: ModelRequest,
    signal: AbortSignal,
  ): Promise<{ headers: Headers; events: AsyncIterable<StreamEvent> }>;
  /** What the provider said, if the error is its own and not the connection's. */
  replyIn(error: unknown): ErrorReply | undefined;
}

/** Keeps the promises of `Provider` over a protocol, which is loaded at the first call. */
export function remoteProvider(endpoint: Endpoint, load: () => Promise<Protocol>): Provider {
  let loading: Promise<Protocol> | undefined;

  async function* stream(request: ModelRequest, signal: AbortSignal): AsyncGenerator<StreamEvent> {
    signal.throwIfAborted();
    checkKey(endpoint);
    // The SDKs get a signal of their own: one of them never removes its listener.
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal.addEventListener("abort", hangUp);
    let protocol: Protocol | undefined;
    let requestId: string | undefined;
    let stopped = false;
    try {
      loading ??= load();
      protocol = await loading;
      const { headers, events } = await protocol.send(wellFormed(request), connection.signal);
      requestId = requestIdOf(headers);
      checkIsNotWebPage(endpoint, headers);
      yield { type: "begun", requestId };
      for await (const event of events) {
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
      throw reply ? classifyReply(endpoint, request.model, reply) : classifyBreak(endpoint, error, requestId);
    } finally {
      signal.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  async function prepare(): Promise<void> {
    loading ??= load();
    await loading.catch(() => {});
  }

  return { service: endpoint.service, prepare, stream };
}

/** The HTTP client would refuse such a key with an error that quotes it. */
function checkKey({ authorization = "", keyVariable }: Endpoint): void {
  if (/^[ -~]*$/.test(authorization)) return;
  throw new ProviderError(
    "bad-key",
    `${keyVariable} holds a character that no API key has, such as a line break or a curly quote. Copy the key again.`,
    { unbilled: true },
  );
}

function checkIsNotWebPage({ label, urlVariable }: Endpoint, headers: Headers): void {
  if (!headers.get("content-type")?.startsWith("text/html")) return;
  throw new ProviderError("transient", `${label} answered with a web page. Check ${urlVariable}.`);
}

/** Half of a surrogate pair is not valid text, and a strict JSON parser refuses the whole request for it. */
function wellFormed(request: ModelRequest): ModelRequest {
  return { ...request, system: request.system.toWellFormed(), prompt: request.prompt.toWellFormed() };
}
