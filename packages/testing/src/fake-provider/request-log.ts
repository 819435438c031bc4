export type Protocol = "anthropic" | "openai";

/** Counts that do not overlap: `input` leaves out what was read from or written to the cache. */
export interface BilledTokens {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export type Ending = "stop" | "http-error" | "stream-error" | "disconnect" | "no-stop" | "client-hung-up";

/** A message of a request, whichever API it came by. */
export interface FakeMessage {
  role: "user" | "assistant" | "tool";
  content: string;
  toolCalls?: { id: string; name: string; arguments: string }[];
  toolCallId?: string;
  /** The thinking, or the signature, that came back with it. */
  reasoning?: string;
}

/** One request as the provider saw it. It is updated in place while the reply streams. */
export interface FakeRequest {
  id: string;
  protocol: Protocol;
  path: string;
  model: string;
  /** The text of the first `<task>` in the user message, or else its first line. */
  subject: string;
  /** 1 for the first request with this subject. Requests that were turned away count too. */
  nth: number;
  system: string;
  /** All that the user has said. */
  prompt: string;
  messages: FakeMessage[];
  /** The names of those on offer. */
  tools: string[];
  /** The limit that this server honours, if the request set it. */
  maxTokens: number | undefined;
  effort: string | undefined;
  /** The structured output that this server keeps to. */
  format: { type: string; schema: Record<string, unknown> | undefined } | undefined;
  /** What a continuation prompt quoted, and what it asked to have repeated. */
  draft: string | undefined;
  anchor: string | undefined;
  headers: Record<string, string | string[] | undefined>;
  /** The text written to the connection so far. */
  sent: string;
  billed: BilledTokens;
  status: number | undefined;
  stopReason: string | undefined;
  startedAt: number;
  endedAt: number | undefined;
  ended: Ending | undefined;
}

export type RequestPredicate = (request: FakeRequest, all: readonly FakeRequest[]) => boolean;

interface Waiter {
  predicate: RequestPredicate;
  resolve(request: FakeRequest): void;
  reject(error: unknown): void;
}

export class RequestLog {
  readonly requests: FakeRequest[] = [];
  readonly #countBySubject = new Map<string, number>();
  readonly #waiters = new Set<Waiter>();

  add(fields: Omit<FakeRequest, "id" | "nth">): FakeRequest {
    const nth = (this.#countBySubject.get(fields.subject) ?? 0) + 1;
    this.#countBySubject.set(fields.subject, nth);
    const request = { ...fields, id: `req_fake_${this.requests.length + 1}`, nth };
    this.requests.push(request);
    this.#wake();
    return request;
  }

  /** A request that has ended no longer changes. */
  update(request: FakeRequest, change: Partial<FakeRequest>): void {
    if (request.ended) return;
    Object.assign(request, change, change.ended && { endedAt: Date.now() });
    this.#wake();
  }

  waitFor(predicate: RequestPredicate): Promise<FakeRequest> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ predicate, resolve, reject });
      this.#wake();
    });
  }

  #wake(): void {
    for (const waiter of this.#waiters) {
      try {
        const found = this.requests.find((request) => waiter.predicate(request, this.requests));
        if (!found) continue;
        waiter.resolve(found);
      } catch (error) {
        waiter.reject(error);
      }
      this.#waiters.delete(waiter);
    }
  }
}
