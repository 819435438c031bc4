import type { Charge } from "@dogear/state";
import { costMicros, type Rates } from "../prices.ts";
import type { ModelRequest, ProviderError, StopReason, StreamEvent, Usage } from "../providers/provider.ts";
import { BYTES_PER_TOKEN, estimateInput, NO_USAGE } from "./estimate.ts";

/** What has come back from one request so far, and what that has cost. */
export class Reply {
  text = "";
  stop: StopReason | undefined;
  error: ProviderError | undefined;
  readonly #rates: Rates | null;
  #usage: Usage;
  #confirmed = false;
  #begun = false;
  #bytes = 0;
  #requestId: string | undefined;

  constructor(request: ModelRequest, rates: Rates | null) {
    this.#rates = rates;
    this.#usage = { ...NO_USAGE, input: estimateInput(request) };
  }

  take(event: StreamEvent): void {
    this.#begun = true;
    if (event.type === "begun") this.#requestId = event.requestId;
    if (event.type === "stop") this.stop = event.reason;
    if (event.type === "usage") {
      this.#usage = event.usage;
      this.#confirmed = event.final;
    }
    if (event.type === "text") {
      this.text += event.text;
      this.#bytes += Buffer.byteLength(event.text);
    }
  }

  fail(error: ProviderError): void {
    this.error = error;
    this.#requestId ??= error.details.requestId;
    if (error.details.unbilled && !this.#begun) this.neverSent();
  }

  neverSent(): void {
    this.#usage = NO_USAGE;
    this.#confirmed = true;
  }

  /**
   * The charge, given how many characters of the reply are kept. The prompt of a call that does not
   * finish its step has to be sent again, and so is waste.
   */
  charge({ kept, finishes }: { kept: number; finishes: boolean }): Charge {
    const streamed = Math.ceil(this.#bytes / BYTES_PER_TOKEN);
    const output = this.#confirmed ? this.#usage.output : Math.max(this.#usage.output, streamed);
    const usage = { ...this.#usage, output };
    const keptShare = this.text === "" ? Number(finishes) : kept / this.text.length;
    const wasted = { ...(finishes ? NO_USAGE : usage), output: Math.round(output * (1 - keptShare)) };
    return {
      usage,
      costMicros: this.#rates && costMicros(this.#rates, usage),
      wastedMicros: this.#rates && costMicros(this.#rates, wasted),
      estimated: !this.#confirmed,
      requestId: this.#requestId,
    };
  }
}
