import { StepFailed, storableText } from "@dogear/state";
import { habitsOf } from "../catalogue.ts";
import { continuationPrompt } from "../continuation/continuation-prompt.ts";
import { isSimulated, lowerLimits, type Model } from "../model.ts";
import type {
  Effort,
  Limits,
  ModelFacts,
  ModelRequest,
  Overflow,
  Provider,
  Usage,
} from "../providers/provider.ts";
import { ample, expectedReasoning, FRAMING_TOKENS, fewestTokens, reasoningRoom } from "./estimate.ts";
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

const [FAIR_PART, ROOM_TO_SPARE] = [0.35, 0.95];

export interface Wish {
  /** What has been written so far. Leave it out for a value, which cannot be continued. */
  draft?: string;
  /** The times that reasoning has left no room for this answer. */
  crowdedOut: number;
  /** The reasoning room of the last request, if that was one of those times. */
  lastRoom?: number | undefined;
}

export interface Fitted {
  /** The prompt, or the shorter one that took its place. */
  asked: Prompt;
  request: ModelRequest;
  room: number;
  /** The model's limits leave it less than was wished for. */
  capped: boolean;
}

/** What one run knows of its model's limits and habits, from the settings, the server and the replies so far. */
export class Fit {
  /** Its reasoning has come as text, with only a closing tag. */
  thinksUnopened = false;
  readonly #model: Model;
  #facts: ModelFacts | undefined;
  #limits: Limits;
  #seenReasoning = false;
  /** The model's tokens for each one that `ample` counts. */
  #density: number;

  constructor(model: Model) {
    this.#model = model;
    this.#limits = lowerLimits(model, {});
    this.#density = habitsOf(model.name).tokenFactor;
  }

  async consult(provider: Provider): Promise<void> {
    if (this.#facts) return;
    this.#facts = await provider.describe?.(this.#model.name);
    this.#limits = lowerLimits(this.#limits, this.#facts ?? {});
  }

  get isLocal(): boolean {
    return this.#facts?.local ?? false;
  }

  get reasons(): boolean {
    const byDefault = this.#facts?.reasons ?? this.#model.reasons ?? habitsOf(this.#model.name).reasons;
    return this.#seenReasoning || (byDefault && this.#effort !== "none");
  }

  get #efforts(): Effort[] {
    return this.#facts?.efforts ?? habitsOf(this.#model.name).efforts;
  }

  /** Where the server has not said which it takes, the one that was set is tried. */
  get #effort(): Effort | undefined {
    const { effort } = this.#model;
    return effort && this.#facts?.efforts?.includes(effort) !== false ? effort : undefined;
  }

  sawReasoning(): void {
    this.#seenReasoning = true;
  }

  /** How many characters like the sample's can be added to a prompt, made shorter if need be to leave them a fair part. */
  roomFor(prompt: Prompt, sample: string): number {
    let free = 0;
    for (const each of formsOf(prompt)) {
      free = this.#free(each) - this.#needed(each, { crowdedOut: 0 });
      if (free >= (this.#limits.contextTokens ?? 0) * FAIR_PART) break;
    }
    return Math.floor((free * ROOM_TO_SPARE * Math.max(1, sample.length)) / Math.max(1, this.#count(sample)));
  }

  /** The largest form of a prompt that leaves room for its answer. Throws if even the smallest does not. */
  size(prompt: Prompt, wish: Wish): Fitted {
    const { draft = "" } = wish;
    const { outputTokens = Number.POSITIVE_INFINITY } = this.#limits;
    const longestAnswer = outputTokens * (wish.draft === undefined ? 1 : REPLIES_PER_TEXT);

    let smallest = prompt;
    for (smallest of formsOf(prompt)) {
      const whole = continuing(smallest, draft);
      const fits =
        this.#free(whole) >= this.#needed(smallest, wish) && smallest.expectedTokens <= longestAnswer;
      if (fits) return this.#fitted(whole, wish);
    }

    const least = Math.min(prompt.maxTokens, LEAST_ANSWER_TOKENS);
    const ends = [draft.length, ...QUOTED_ENDS.filter((end) => end < draft.length)];
    const forms = ends.map((end) => continuing(smallest, draft, end));
    const last = forms.find((each) => this.#free(each) >= 2 * least) ?? forms.at(-1);
    if (last && this.#free(last) >= least) return this.#fitted(last, wish);
    throw this.#tooLarge(last ?? smallest);
  }

  /** After a refusal for size. Calls that were refused side by side teach the same thing once. */
  learn(request: ModelRequest, { promptTokens, ...said }: Overflow): void {
    this.#limits = lowerLimits(this.#limits, said);
    if (promptTokens) this.#density = Math.max(this.#density, (1.03 * promptTokens) / ample(textOf(request)));

    const { contextTokens, outputTokens = Number.POSITIVE_INFINITY } = this.#limits;
    const wouldBeSentAgain = request.maxTokens <= Math.min(this.#free(request), outputTokens);
    if (!wouldBeSentAgain) return;
    const sent = this.#count(textOf(request));
    if (said.contextTokens && contextTokens) this.#density *= 1.3;
    // Nothing says whether the prompt or the limit was too much, so the larger is halved.
    else
      this.#limits.contextTokens = Math.floor(
        sent + request.maxTokens - Math.max(sent, request.maxTokens) / 2,
      );
  }

  /**
   * Some servers cut a long prompt, or drop a message of it, and say so only in the usage. It shows there as fewer
   * tokens than any tokenizer makes of the text, or as a context that is exactly full.
   */
  cutIn(request: ModelRequest, { input, cacheRead, cacheWrite }: Usage): Overflow | undefined {
    const read = input + cacheRead + cacheWrite;
    if (read === 0 || isSimulated(this.#model)) return undefined;
    const sent = textOf(request);
    const { contextTokens } = this.#limits;
    const isRound = [read, read + 1].some((each) => each >= 2048 && Number.isInteger(Math.log2(each)));
    const mayBeSmall = this.isLocal || (contextTokens === undefined && !this.#model.rates?.output);
    const isFull = this.#facts?.contextTokens !== undefined && read >= this.#facts.contextTokens - 1;
    if (isFull || (isRound && mayBeSmall && read < this.#count(sent))) return { contextTokens: read };
    if (read >= fewestTokens(sent)) return undefined;
    return isRound ? { contextTokens: read } : { contextTokens: Math.floor(this.#count(sent) * 0.8) };
  }

  #count(text: string): number {
    return Math.ceil(ample(text) * this.#density);
  }

  #free(prompt: Pick<Prompt, "system" | "prompt">): number {
    const { contextTokens } = this.#limits;
    return contextTokens
      ? contextTokens - this.#count(textOf(prompt)) - FRAMING_TOKENS
      : Number.POSITIVE_INFINITY;
  }

  /** The room to keep for the rest of a usual answer, and for the reasoning before it. */
  #needed({ expectedTokens, maxTokens }: Prompt, { draft = "", crowdedOut }: Wish): number {
    const answer = Math.max(LEAST_ANSWER_TOKENS, expectedTokens * 1.2 - this.#count(draft));
    const thinking = this.reasons ? expectedReasoning(this.#effort) * 2 ** crowdedOut : 0;
    const mostThinking = (this.#limits.contextTokens ?? 0) * (crowdedOut > 0 ? 0.4 : 0.2);
    return Math.min(answer, maxTokens) + Math.min(thinking, mostThinking);
  }

  #fitted(asked: Prompt, { crowdedOut, lastRoom }: Wish): Fitted {
    const usual = this.reasons ? reasoningRoom(this.#effort) : 0;
    const room = lastRoom === undefined ? usual * 2 ** crowdedOut : Math.max(usual, lastRoom * 2);
    const wished = asked.maxTokens + room;
    const maxTokens = Math.min(wished, this.#free(asked), this.#limits.outputTokens ?? wished);
    const capped = maxTokens < wished;
    // When more room has not helped, or there is none to give, less thought may.
    const effort = crowdedOut > (capped ? 0 : 1) ? (this.#efforts[0] ?? this.#effort) : this.#effort;
    // Providers refuse a request that holds half a character.
    const [system, prompt] = [storableText(asked.system), storableText(asked.prompt)];
    const request = { model: this.#model.name, system, prompt, maxTokens, effort, simulate: asked.simulate };
    return { asked, request, room, capped };
  }

  #tooLarge(prompt: Prompt): StepFailed {
    const [needs, has] = [this.#count(textOf(prompt)) + LEAST_ANSWER_TOKENS, this.#limits.contextTokens ?? 0];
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

function textOf({ system, prompt }: Pick<Prompt, "system" | "prompt">): string {
  return `${system}\n${prompt}`;
}

function continuing(prompt: Prompt, draft: string, quoted = draft.length): Prompt {
  if (draft === "") return prompt;
  return { ...prompt, prompt: continuationPrompt(prompt.prompt, draft, quoted) };
}
