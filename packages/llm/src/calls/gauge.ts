import { lowerLimits } from "../model.ts";
import type { Limits, ModelFacts, ModelRequest, Overflow, Usage } from "../providers/provider.ts";
import { ample, FRAMING_TOKENS, fewestTokens, isTooFewFor, mostTokens } from "./estimate.ts";
import { sizeOf } from "./sample.ts";

type Texts = Pick<ModelRequest, "system" | "prompt" | "conversation">;

/** The tokens of the part of a prompt that many calls share, and of all the rest. */
export interface PromptTokens {
  shared: number;
  own: number;
}

/** On top of a count that the server has given, since the next text will differ. */
const MARGIN = 1.03;
/** By this much a count is raised, or a context lowered, when the server gives no figure to go by. */
const STEP = 1.3;
/** A text that seems this much longer than the server's round count of it was cut to that count. */
const SURELY_LONGER = 1.15;

/** Roles, ids and separators around each message of a conversation. */
const MESSAGE_TOKENS = 40;
/** A provider puts instructions of its own before any tools. Anthropic's take some hundreds of tokens. */
const TOOL_INSTRUCTION_TOKENS = 1000;

/** Measures requests against a model's limits, which it learns from the settings, the server and what goes wrong. */
export class Gauge {
  #limits: Limits;
  #facts: ModelFacts = {};
  /** The model's tokens for each one that `ample` counts. */
  #density: number;
  /** The longest prompt that the server has read. A shorter count is not its context, however round. */
  #mostRead = 0;
  /** The most of those that any prompt has been billed for. */
  #billedDensity = 0;
  /** For the part that the latest prompt shares with others: the most tokens that the server's count leaves for it. */
  #shared = { text: "", tokens: 0 };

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
    const { tools, tokens } = besidesText(request);
    return this.count(textOf(request) + tools) + FRAMING_TOKENS + tokens;
  }

  /** The tokens that a prompt leaves for its reply. */
  freeBeside(request: Texts): number {
    return this.contextTokens - this.countOf(request);
  }

  /** For the cost of a text that the server has yet to count. */
  get billingDensity(): number {
    return Math.max(this.#density, this.#billedDensity);
  }

  /** What a prompt can be billed for at the very most, and what it would be, erring on the high side. */
  billable(request: Texts & Pick<ModelRequest, "format">) {
    const { system, prompt, format, conversation } = request;
    if (conversation) return this.#billableConversation(request);
    // A provider adds the schema to the prompt.
    const own = format ? `${prompt}\n${JSON.stringify(format.schema)}` : prompt;
    const counted = system === this.#shared.text ? this.#shared.tokens : Number.POSITIVE_INFINITY;
    const most = { shared: Math.min(counted, this.#bound(system)), own: this.#bound(own) + FRAMING_TOKENS };
    const likely: PromptTokens = {
      shared: Math.min(most.shared, ample(system) * this.billingDensity),
      own: Math.min(most.own, ample(own) * this.billingDensity + FRAMING_TOKENS),
    };
    return { most, likely };
  }

  /** All of it may be written to the cache. */
  #billableConversation(request: Texts): Record<"most" | "likely", PromptTokens> {
    const { tools, tokens } = besidesText(request);
    const text = textOf(request) + tools;
    const framing = FRAMING_TOKENS + tokens + (tools ? TOOL_INSTRUCTION_TOKENS : 0);
    const most = this.#bound(text);
    return {
      most: { shared: most + framing, own: 0 },
      likely: { shared: Math.min(most, ample(text) * this.billingDensity) + framing, own: 0 },
    };
  }

  /** A gateway may bill for words of its own, beyond any bound on those that were sent. */
  #bound(text: string): number {
    return Math.max(mostTokens(text), ample(text) * this.#billedDensity);
  }

  /** Takes note of the server's own count of a prompt that it read whole. */
  counted(request: ModelRequest, { input, cacheRead, cacheWrite }: Usage): void {
    const read = input + cacheRead + cacheWrite;
    if (isTooFewFor(textOf(request), read)) return;
    if (request.conversation) {
      const { tools, tokens } = besidesText(request);
      const forText = read - tokens - (tools ? TOOL_INSTRUCTION_TOKENS : 0);
      const density = (MARGIN * forText) / (ample(textOf(request) + tools) + FRAMING_TOKENS);
      this.#billedDensity = Math.max(this.#billedDensity, density);
      return;
    }
    const framed = ample(textOf(request)) + FRAMING_TOKENS;
    if (!request.format) this.#billedDensity = Math.max(this.#billedDensity, (MARGIN * read) / framed);
    const tokens = read - fewestTokens(request.prompt);
    if (request.system !== this.#shared.text || tokens < this.#shared.tokens)
      this.#shared = { text: request.system, tokens };
  }

  told(facts: ModelFacts): void {
    this.#facts = facts;
    this.#limits = lowerLimits(this.#limits, facts);
  }

  /** Sees to it that this request would not be sent again. Calls that were refused side by side teach one thing once. */
  refused(request: ModelRequest, { promptTokens, ...said }: Overflow): void {
    this.#limits = lowerLimits(this.#limits, said);
    const { tools, tokens } = besidesText(request);
    if (promptTokens)
      this.#density = Math.max(
        this.#density,
        (MARGIN * promptTokens - tokens) / ample(textOf(request) + tools),
      );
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
      : looksLikeContext && read >= this.#mostRead - 1 && leanTokens(sent) > read * SURELY_LONGER;
    this.#mostRead = Math.max(this.#mostRead, read);
    if (!fillsContext && !isTooFewFor(sent, read)) return undefined;
    return { contextTokens: fillsContext || looksLikeContext ? read : Math.floor(this.count(sent) / STEP) };
  }
}

/** What a large vocabulary makes of a text. Four bytes a token would be nearly twice too many for Cyrillic. */
function leanTokens(text: string): number {
  const { latin = 0, alphabet = 0, cjk = 0, other = 0 } = sizeOf(text);
  return latin / 4 + alphabet / 8 + cjk / 5 + other / 10;
}

/** What a conversation sends besides the text of its messages. */
function besidesText({ conversation }: Texts): { tools: string; tokens: number } {
  const { messages = [], tools = [], unseenTokens = 0 } = conversation ?? {};
  const reasoning = messages.map((each) => (each.role === "assistant" && each.reasoning?.tokens) || 0);
  return {
    tools: tools.length > 0 ? JSON.stringify(tools) : "",
    tokens: reasoning.reduce((sum, tokens) => sum + tokens + MESSAGE_TOKENS, unseenTokens),
  };
}

function textOf({ system, prompt }: Texts): string {
  return `${system}\n${prompt}`;
}
