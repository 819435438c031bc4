import { StepFailed, storableText } from "@dogear/state";
import type { Doubt } from "../answer/reasoning.ts";
import { continuationPrompt } from "../continuation/anchor.ts";
import type { Model } from "../model.ts";
import { habitsOf } from "../providers/catalogue.ts";
import type { Effort, ModelFacts, ModelRequest, Provider } from "../providers/provider.ts";
import { expectedReasoning, reasoningRoom } from "./estimate.ts";
import { Gauge } from "./gauge.ts";
import type { Prompt } from "./prompt.ts";

/** The code of a step that failed because its request cannot be made to fit the model. */
export const TOO_LARGE = "too-large";

const SHARES = [0.7, 0.5, 0.35, 0.25, 0.15, 0.08, 0.03];
/** How much of a draft is quoted, in characters, once the whole of it no longer fits. */
const QUOTED_ENDS = [6000, 3000, 1500, 600];
/** Less room than this for an answer is not worth a call. */
const LEAST_ANSWER_TOKENS = 300;
/** A text may be written in this many replies when the model's own limit is what ends them. */
const REPLIES_PER_TEXT = 3;
/** An answer may run this much over its usual length before it has to be continued. */
const OVERRUN = 1.2;
/** Shares of the context: the least to leave for material, and the most to keep for reasoning, at first and once it has needed more. */
const [FOR_MATERIAL, FOR_REASONING, FOR_MORE_REASONING] = [0.35, 0.2, 0.4];
/** When money is short, an answer still gets a token for this many of its prompt, which the next call pays for again. */
const PROMPT_PER_ANSWER = 8;
/** A value that is cut off is worth nothing, so it always gets this many times its usual length. */
const ROOM_FOR_VALUE = 1.5;
/** Likewise for reasoning. */
const ROOM_FOR_REASONING = 2;
/** A sample is only so like the whole. */
const ROOM_TO_SPARE = 0.95;

export interface Wish {
  /** What has been written so far. Leave it out for a value, which cannot be continued. */
  draft?: string;
  /** The times that reasoning has left no room for this answer. */
  crowdedOut: number;
  /** The reasoning room of the last request, if that was one of those times. */
  lastRoom?: number | undefined;
  /** The token limit of an answer that ran into the end of the context. The next gets twice that. */
  cutAt?: number;
}

export interface Fitted {
  /** The prompt, or the shorter one that took its place. */
  asked: Prompt;
  request: ModelRequest;
  room: number;
  /** The model's limits leave it less than was wished for. */
  capped: boolean;
  /** The lowest token limit that is worth a call, when a budget cannot set aside more. */
  leastTokens: number;
}

/** Sizes one run's requests to its model, by what the settings, the server and the replies so far have shown of it. */
export class Fit {
  readonly gauge: Gauge;
  /** What the replies have shown. A slow starter has been silent for the whole limit before its first word. */
  readonly seen = { reasoning: false, unopenedReasoning: false, slowStart: false };
  readonly #model: Model;
  readonly #reasoning = { tokens: 0, replies: 0 };
  #facts: ModelFacts | undefined;

  constructor(model: Model) {
    this.#model = model;
    this.gauge = new Gauge(model, habitsOf(model.name).tokenFactor);
  }

  async consult(provider: Provider): Promise<void> {
    if (this.#facts) return;
    this.#facts = await provider.describe?.(this.#model.name);
    this.gauge.told(this.#facts ?? {});
  }

  get isLocal(): boolean {
    return this.#facts?.local ?? false;
  }

  get reasons(): boolean {
    const byDefault = this.#facts?.reasons ?? this.#model.reasons ?? habitsOf(this.#model.name).reasons;
    return this.seen.reasoning || (byDefault && this.#effort !== "none");
  }

  /** What it reasons before an answer: the usual for its effort, or its own average if that is more. */
  get reasoningTokens(): number {
    const { tokens, replies } = this.#reasoning;
    return this.reasons ? Math.max(expectedReasoning(this.#effort), tokens / Math.max(1, replies)) : 0;
  }

  reasoned(tokens: number): void {
    this.#reasoning.tokens += tokens;
    this.#reasoning.replies++;
  }

  get #efforts(): Effort[] {
    return this.#facts?.efforts ?? habitsOf(this.#model.name).efforts;
  }

  /** Where the server has not said which it takes, the one that was set is tried. */
  get #effort(): Effort | undefined {
    const { effort } = this.#model;
    return effort && this.#facts?.efforts?.includes(effort) !== false ? effort : undefined;
  }

  /** The vendors' own servers never send reasoning as text. */
  doubtAbout({ titled }: { titled: boolean }): Doubt {
    if (this.seen.unopenedReasoning) return "until the tag";
    return titled && this.reasons && !this.#facts?.official ? "until a title" : "no";
  }

  /** How many characters like the sample's can be added to a prompt, made shorter if need be to leave them a fair part. */
  roomFor(prompt: Prompt, sample: string): number {
    let free = 0;
    for (const each of formsOf(prompt)) {
      free = this.gauge.freeBeside(each) - this.#needed(each, { crowdedOut: 0 });
      if (free >= this.gauge.contextTokens * FOR_MATERIAL) break;
    }
    return Math.floor(
      (free * ROOM_TO_SPARE * Math.max(1, sample.length)) / Math.max(1, this.gauge.count(sample)),
    );
  }

  /** The largest form of a prompt that leaves room for its answer. Throws if even the smallest does not. */
  size(prompt: Prompt, wish: Wish): Fitted {
    const { draft = "" } = wish;
    const longestAnswer = this.gauge.outputTokens * (wish.draft === undefined ? 1 : REPLIES_PER_TEXT);

    let smallest = prompt;
    for (smallest of formsOf(prompt)) {
      const whole = continuing(smallest, draft);
      const fits =
        this.gauge.freeBeside(whole) >= this.#needed(smallest, wish) &&
        smallest.expectedTokens <= longestAnswer;
      if (fits) return this.#fitted(whole, wish);
    }

    const least = Math.min(prompt.maxTokens, LEAST_ANSWER_TOKENS);
    const ends = [draft.length, ...QUOTED_ENDS.filter((end) => end < draft.length)];
    const forms = ends.map((end) => continuing(smallest, draft, end));
    const last = forms.find((each) => this.gauge.freeBeside(each) >= 2 * least) ?? forms.at(-1);
    if (last && this.gauge.freeBeside(last) >= least) return this.#fitted(last, wish);
    throw this.#tooLarge(last ?? smallest);
  }

  /** The room to keep for the rest of a usual answer, and for the reasoning before it. */
  #needed({ expectedTokens, maxTokens }: Prompt, { draft = "", crowdedOut, cutAt = 0 }: Wish): number {
    const usual = expectedTokens * OVERRUN - this.gauge.count(draft);
    const answer = Math.max(LEAST_ANSWER_TOKENS, usual, 2 * cutAt);
    const thinking = this.reasons ? expectedReasoning(this.#effort) * 2 ** crowdedOut : 0;
    const mostThinking = this.gauge.contextTokens * (crowdedOut > 0 ? FOR_MORE_REASONING : FOR_REASONING);
    return Math.min(answer, maxTokens) + Math.min(thinking, mostThinking);
  }

  #fitted(asked: Prompt, { draft, crowdedOut, lastRoom }: Wish): Fitted {
    const usual = this.reasons ? reasoningRoom(this.#effort) : 0;
    const room = lastRoom === undefined ? usual * 2 ** crowdedOut : Math.max(usual, lastRoom * 2);
    const wished = asked.maxTokens + room;
    const maxTokens = Math.min(wished, this.gauge.freeBeside(asked), this.gauge.outputTokens);
    const capped = maxTokens < wished;
    // When more room has not helped, or there is none to give, less thought may.
    const effort = crowdedOut > (capped ? 0 : 1) ? (this.#efforts[0] ?? this.#effort) : this.#effort;
    // Providers refuse a request that holds half a character.
    const [system, prompt] = [storableText(asked.system), storableText(asked.prompt)];
    const { conversation, simulate } = asked;
    const request = { model: this.#model.name, system, prompt, conversation, maxTokens, effort, simulate };
    const worthwhile = Math.min(asked.expectedTokens, this.gauge.countOf(asked) / PROMPT_PER_ANSWER);
    const answer = draft === undefined ? asked.expectedTokens * ROOM_FOR_VALUE : worthwhile;
    const least = Math.max(LEAST_ANSWER_TOKENS, answer) + this.reasoningTokens * ROOM_FOR_REASONING;
    // A request that reasoning has crowded out needs all of its new room.
    const leastTokens = crowdedOut > 0 ? maxTokens : Math.min(maxTokens, Math.ceil(least));
    return { asked, request, room, capped, leastTokens };
  }

  #tooLarge(prompt: Prompt): StepFailed {
    const [needs, has] = [this.gauge.countOf(prompt) + LEAST_ANSWER_TOKENS, this.gauge.contextTokens];
    return new StepFailed({
      code: TOO_LARGE,
      message:
        `This request needs about ${needs.toLocaleString("en")} tokens, and ${this.#model.name} has room for ` +
        `${has.toLocaleString("en")}. Give it a larger context (on Ollama, with OLLAMA_CONTEXT_LENGTH), or choose another model. Then resume.`,
    });
  }
}

/** From the longest to the shortest, each made only when the one before has not done. */
function* formsOf(prompt: Prompt): Generator<Prompt> {
  yield prompt;
  if (prompt.shorter) for (const share of SHARES) yield prompt.shorter(share);
}

function continuing(prompt: Prompt, draft: string, quoted = draft.length): Prompt {
  if (draft === "") return prompt;
  return { ...prompt, prompt: continuationPrompt(prompt.prompt, draft, quoted) };
}
