import type { ErrorReply } from "./classify-failure.ts";
import type { ModelRequest, StopReason, StreamEvent } from "./provider.ts";

/** What differs between the vendors. */
export interface Protocol {
  /** Resolves once the response has begun. `read` makes events of it. */
  send(request: ModelRequest, signal: AbortSignal): Promise<Sent>;
  /** Has the server count a request's prompt, and resolves to its answer. */
  count(request: ModelRequest, signal: AbortSignal): Promise<unknown>;
  /** What the provider said, if the error is its own and not the connection's. */
  replyIn(error: unknown): ErrorReply | undefined;
}

export interface Sent {
  response: Response;
  read(response: Response): AsyncIterable<StreamEvent>;
}

/**
 * Servers that speak one protocol differ in which of its fields they take. A request that is refused for a field
 * cost nothing, so it is sent again in another dialect, and the one that worked is kept for that model.
 */
export class Dialects<Dialect> {
  readonly #known = new Map<string, Dialect>();
  readonly #first: (model: string) => Dialect;
  readonly #next: (dialect: Dialect, request: ModelRequest, error: unknown) => Dialect | undefined;

  /** `next` gives the dialect to try after an error, or nothing if the error is about something else. */
  constructor(
    first: (model: string) => Dialect,
    next: (dialect: Dialect, request: ModelRequest, error: unknown) => Dialect | undefined,
  ) {
    this.#first = first;
    this.#next = next;
  }

  async send(request: ModelRequest, send: (dialect: Dialect) => Promise<Sent>): Promise<Sent> {
    const usual = this.#known.get(request.model) ?? this.#first(request.model);
    for (let dialect = usual; ; ) {
      try {
        const sent = await send(dialect);
        if (dialect !== usual) this.#known.set(request.model, dialect);
        return sent;
      } catch (error) {
        const next = this.#next(dialect, request, error);
        if (!next) throw error;
        dialect = next;
      }
    }
  }
}

/** What the server said, if it found fault with the request itself. */
export function complaintIn(reply: ErrorReply | undefined): string {
  return reply?.status === 400 || reply?.status === 422 ? (JSON.stringify(reply.body) ?? "") : "";
}

export const ABOUT_FORMAT = /(?<![a-z])format|schema|json_object|grammar|structured/i;
export const ABOUT_EFFORT = /effort|reasoning|thinking/i;

const FINISHED =
  /^(stop|stop_sequence|stop_token|end|end_turn|eos|eos_token|eot|complete|completed|finished|normal|tool_calls?|tool_use|function_call)$/i;
const REFUSED = /^(refusal|content_filter|safety|sensitive|recitation|prohibited_content|blocklist)$/i;
const BROKEN = /^(error|abort|insufficient_system_resource|network_error|schema_enforcement_failed)$/i;

/** Nothing for a reply that broke off. An unknown word counts as "cut", since a continuation loses nothing. */
export function stopReasonOf(word: string): StopReason | undefined {
  if (BROKEN.test(word)) return undefined;
  return FINISHED.test(word) ? "finished" : REFUSED.test(word) ? "refused" : "cut";
}
