import type { Charge } from "@dogear/state";
import { lengthBeforeLoop } from "../answer/loops.ts";
import { afterUnopenedReasoning, type Doubt, ReasoningFilter } from "../answer/reasoning.ts";
import { costMicros, type Rates, ratesFor } from "../prices.ts";
import type { ModelRequest, ProviderError, StopReason, StreamEvent, Usage } from "../providers/provider.ts";
import { BYTES_PER_TOKEN, estimateInput, NO_USAGE } from "./estimate.ts";
import { type Expected, Meter } from "./meter.ts";

/** In characters. A look for a loop reads the whole text, so it is not taken for every piece. */
const LOOP_LOOK_EVERY = 400;

export interface Listening {
  doubt: Doubt;
  /** How to look for a loop, if at all. */
  loops: { prose: boolean } | undefined;
}

export interface Pricing extends Expected {
  rates: Rates | null;
  /** What the prompt counts as until the provider has counted it. */
  promptMicros: number;
  promptTokens: number;
}

/** What has come back from one request so far, and what that has cost. */
export class Reply {
  /** Without the reasoning that was marked as such. */
  text = "";
  stop: StopReason | undefined;
  error: ProviderError | undefined;
  /** It ends by saying one thing over and over. */
  loops = false;
  readonly #pricing: Pricing;
  readonly #meter: Meter;
  readonly #filter: ReasoningFilter;
  readonly #loops: Listening["loops"];
  #usage: Usage;
  #promptCounted = false;
  #confirmed = false;
  #begun = false;
  #thoughtApart = false;
  #calls = false;
  #bytes = 0;
  #lookedAt = 0;
  #requestId: string | undefined;

  constructor(request: ModelRequest, pricing: Pricing, { doubt, loops }: Listening) {
    this.#pricing = pricing;
    this.#meter = new Meter(request.maxTokens, pricing);
    this.#usage = { ...NO_USAGE, input: estimateInput(request) };
    this.#filter = new ReasoningFilter(doubt);
    this.#loops = loops;
  }

  sent({ maxTokens }: ModelRequest): void {
    this.#meter.sent(maxTokens);
  }

  /** The stream is closed, so its cost stops growing. */
  close(): void {
    this.#meter.close();
  }

  /** Returns what the event adds to the answer. */
  take(event: StreamEvent): string {
    this.#begun = true;
    switch (event.type) {
      case "begun":
        this.#requestId = event.requestId;
        return "";
      case "usage":
        this.#usage = event.usage;
        this.#promptCounted = event.usage.input + event.usage.cacheRead + event.usage.cacheWrite > 0;
        this.#confirmed = event.final;
        return "";
      case "thinking":
        this.#bytes += Buffer.byteLength(event.text);
        this.#meter.thought(event.text);
        this.#thoughtApart = true;
        this.#filter.trustText();
        return "";
      case "text":
        this.#bytes += Buffer.byteLength(event.text);
        this.#meter.answered(event.text);
        return this.#add(this.#filter.take(event.text));
      case "call":
        this.#bytes += Buffer.byteLength(event.text);
        this.#meter.answered(event.text);
        this.#calls = true;
        return "";
      case "reasoning":
        return "";
      case "stop":
        this.stop = event.reason;
        this.#meter.close("whole");
        return this.#add(event.reason === "finished" ? this.#filter.rest() : "");
    }
  }

  #add(text: string): string {
    this.text += text;
    if (this.#loops && (this.stop || this.text.length - this.#lookedAt >= LOOP_LOOK_EVERY)) {
      this.#lookedAt = this.text.length;
      this.loops = lengthBeforeLoop(this.answer, this.#loops) !== undefined;
    }
    return text;
  }

  /** Also without reasoning that was known for what it was only at its end. */
  get answer(): string {
    return this.text.slice(afterUnopenedReasoning(this.text));
  }

  get isThinking(): boolean {
    return !this.isAnswering && (this.#thoughtApart || this.#filter.isThinking);
  }

  get isAnswering(): boolean {
    return this.text !== "" || this.#calls;
  }

  get thought(): boolean {
    return this.#thoughtApart || this.#filter.found !== "no" || this.thoughtUnopened;
  }

  get thoughtUnopened(): boolean {
    return this.#filter.found === "unopened" || afterUnopenedReasoning(this.text) > 0;
  }

  /** The provider's own word on it, once there is one. */
  get usage(): Usage | undefined {
    return this.#confirmed && this.#begun ? this.#usage : undefined;
  }

  fail(error: ProviderError): void {
    this.error = error;
    this.stop = undefined;
    this.#requestId ??= error.details.requestId;
    if (error.details.unbilled && !this.#begun) this.neverSent();
    if (!this.#begun || error.details.ownWord) this.#meter.close(this.#bytes > 0 ? undefined : "turned away");
  }

  neverSent(): void {
    this.#usage = NO_USAGE;
    this.#confirmed = true;
  }

  /**
   * The charge, given how many characters of the reply are kept. The prompt of a call that does not
   * finish its step has to be sent again, and so is waste. So is the margin on a cost that was never reported.
   */
  charge({ kept, finishes }: { kept: number; finishes: boolean }): Charge {
    const streamed = Math.ceil(this.#bytes / BYTES_PER_TOKEN);
    const output = this.#confirmed ? this.#usage.output : Math.max(this.#usage.output, streamed);
    const usage = { ...this.#usage, output };
    const keptShare = this.text === "" ? Number(finishes) : kept / this.text.length;
    const wasted = { ...(finishes ? NO_USAGE : usage), output: Math.round(output * (1 - keptShare)) };
    const facts = { usage, estimated: !this.#confirmed, requestId: this.#requestId };
    const { rates: tiers, promptTokens } = this.#pricing;
    if (!tiers) return { ...facts, costMicros: null, wastedMicros: null };
    const rates = ratesFor(tiers, this.#promptCounted ? usage : { input: promptTokens });

    const cost = costMicros(rates, usage);
    const keptMicros = cost - costMicros(rates, wasted);
    if (this.#confirmed) return { ...facts, costMicros: cost, wastedMicros: cost - keptMicros };

    const { tokens, perSecond, wholeTokens } = this.#meter.read();
    const prompt = this.#promptCounted
      ? costMicros(rates, { ...usage, output: 0 })
      : this.#pricing.promptMicros;
    const upTo = (most: number) =>
      prompt + costMicros(rates, { ...NO_USAGE, output: Math.max(output, most) });
    return {
      ...facts,
      costMicros: upTo(tokens),
      wastedMicros: Math.max(0, upTo(tokens) - keptMicros),
      microsPerSecond: perSecond * rates.output,
      wholeMicros: upTo(wholeTokens),
    };
  }
}
