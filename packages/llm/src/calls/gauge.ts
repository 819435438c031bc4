import { lowerLimits } from "../model.ts";
import type { Limits, ModelFacts, ModelRequest, Overflow, Usage } from "../providers/provider.ts";
import { ample, estimateTokens, FRAMING_TOKENS, fewestTokens } from "./estimate.ts";

type Texts = Pick<ModelRequest, "system" | "prompt">;

/** On top of a count that the server has given, since the next text will differ. */
const MARGIN = 1.03;
/** By this much a count is raised, or a context lowered, when the server gives no figure to go by. */
const STEP = 1.3;
/** A text that seems this much longer than the server's round count of it was cut to that count. */
const SURELY_LONGER = 1.15;

/** Measures requests against a model's limits, which it learns from the settings, the server and what goes wrong. */
export class Gauge {
  #limits: Limits;
  #facts: ModelFacts = {};
  /** The model's tokens for each one that `ample` counts. */
  #density: number;

  constructor(limits: Limits, density: number) {
    this.#limits = lowerLimits(limits, {});
    this.#density = density;
  }

  /** Infinite where unknown. */
  get contextTokens(): number {
    return this.#limits.contextTokens ?? Number.POSITIVE_INFINITY;
  }

  get outputTokens(): number {
    return this.#limits.outputTokens ?? Number.POSITIVE_INFINITY;
  }

  count(text: string): number {
    return Math.ceil(ample(text) * this.#density);
  }

  countOf(request: Texts): number {
    return this.count(textOf(request)) + FRAMING_TOKENS;
  }

  /** The tokens that a prompt leaves for its reply. */
  freeBeside(request: Texts): number {
    return this.contextTokens - this.countOf(request);
  }

  told(facts: ModelFacts): void {
    this.#facts = facts;
    this.#limits = lowerLimits(this.#limits, facts);
  }

  /** Sees to it that this request would not be sent again. Calls that were refused side by side teach one thing once. */
  refused(request: ModelRequest, { promptTokens, ...said }: Overflow): void {
    this.#limits = lowerLimits(this.#limits, said);
    if (promptTokens)
      this.#density = Math.max(this.#density, (MARGIN * promptTokens) / ample(textOf(request)));
    if (request.maxTokens > Math.min(this.freeBeside(request), this.outputTokens)) return;

    if (said.contextTokens) {
      this.#density *= STEP;
    } else {
      // Nothing says whether the prompt or the limit was too much, so the larger is halved.
      const [sent, limit] = [this.countOf(request), request.maxTokens];
      this.#limits.contextTokens = Math.floor(sent + limit - Math.max(sent, limit) / 2);
    }
  }

  /** Some servers cut a long prompt, or drop a message of it, and say so only in the usage. */
  cutIn(request: ModelRequest, { input, cacheRead, cacheWrite, output }: Usage): Overflow | undefined {
    const [read, sent] = [input + cacheRead + cacheWrite, textOf(request)];
    const { contextTokens: served, official } = this.#facts;
    if (read === 0 || official) return undefined;
    // Ollama makes room for a reply that overfills the context by forgetting part of the prompt.
    if (served && read < served - 1 && read + output > served)
      return { contextTokens: served, promptTokens: read };

    const looksLikeContext = [read, read + 1].some(
      (each) => each >= 2048 && Number.isInteger(Math.log2(each)),
    );
    const fillsContext = served
      ? read >= served - 1
      : looksLikeContext && estimateTokens(sent) > read * SURELY_LONGER;
    if (!fillsContext && read >= fewestTokens(sent)) return undefined;
    return { contextTokens: fillsContext || looksLikeContext ? read : Math.floor(this.count(sent) / STEP) };
  }
}

function textOf({ system, prompt }: Texts): string {
  return `${system}\n${prompt}`;
}
