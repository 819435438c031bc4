import { isDatabaseAway } from "@dogear/db";
import { codeOf } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import { BYTES_PER_TOKEN, NO_USAGE } from "../calls/estimate.ts";
import { Fit, TOO_LARGE } from "../calls/fit.ts";
import type { Prompt } from "../calls/prompt.ts";
import { SCRIPTS, type Script, sizeOf } from "../calls/sample.ts";
import { continuationPrompt } from "../continuation/anchor.ts";
import { isSimulated, type Model } from "../model.ts";
import { habitsOf } from "../providers/catalogue.ts";
import type { Usage } from "../providers/provider.ts";
import { scriptOfText, standIn } from "./stand-in.ts";
import { type Learnt, TrackRecord } from "./track-record.ts";

export type Outlook = "low" | "about" | "high";

/** What a figure is multiplied by at each end of the range: while it is a guess, and once it is certain. */
type Spread = Record<"low" | "high", [guessed: number, certain: number]>;
const LENGTH: Spread = { low: [0.3, 0.7], high: [1.8, 1.4] };
const REASONING: Spread = { low: [0.1, 0.5], high: [3, 2] };
const LATIN_TOKENS: Spread = { low: [0.8, 0.9], high: [1.25, 1.15] };
const OTHER_TOKENS: Spread = { low: [0.4, 0.9], high: [1.7, 1.15] };
/** A draft that has passed its expected length still has this share of it to go. */
const LEAST_REST = 0.1;

export interface ExpectedCall {
  usage: Usage;
  /** A text of the answer's size, for the prompts that will quote it. */
  answer: string;
}

/** A call that may or may not be made, at its average. */
export function timesUsage({ input, cacheRead, cacheWrite, output }: Usage, chance: number): Usage {
  const share = (tokens: number) => Math.round(tokens * chance);
  return {
    input: share(input),
    cacheRead: share(cacheRead),
    cacheWrite: share(cacheWrite),
    output: share(output),
  };
}

/** The output at the top of a prompt's range, with its reasoning. Without its past calls, there is no saying. */
export async function longestAnswer(db: Reader, model: Model, prompt: Prompt): Promise<number> {
  try {
    const { high } = await Forecast.read(db, model, scriptOfText(prompt.prompt));
    return high.call(prompt).usage.output;
  } catch (error) {
    if (isDatabaseAway(error)) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

/** What calls to a model will use, at one end of their range or in its middle. The method is in docs/money.md. */
export class Forecast {
  readonly outlook: Outlook;
  readonly #model: Model;
  readonly #record: TrackRecord;
  readonly #script: Script;
  readonly #fit: Fit;
  readonly #tokensPerByte: [Script, number][];

  /** `script` is the one that the answers will be in. */
  static async read(db: Reader, model: Model, script: Script): Promise<Record<Outlook, Forecast>> {
    const record = await TrackRecord.read(db, model);
    const at = (outlook: Outlook) => new Forecast(model, record, script, outlook);
    return { low: at("low"), about: at("about"), high: at("high") };
  }

  private constructor(model: Model, record: TrackRecord, script: Script, outlook: Outlook) {
    this.outlook = outlook;
    this.#model = model;
    this.#record = record;
    this.#script = script;
    this.#fit = new Fit(model);
    this.#tokensPerByte = SCRIPTS.map((each) => [
      each,
      this.#within(each === "latin" ? LATIN_TOKENS : OTHER_TOKENS, record.tokensPerByte(each)),
    ]);
  }

  /** A call, or the rest of one that has a draft. Its prefix is taken to be in the cache already: see `caching`. */
  call(whole: Prompt, draft = ""): ExpectedCall {
    const prompt = this.#fitted(whole);
    const answer = this.#answerTo(prompt);
    const written = this.#tokensIn(answer);
    const rest = Math.max(written * LEAST_REST, written - this.#tokensIn(draft));
    const reasoning = this.#within(REASONING, this.#record.reasoning(prompt.purpose));

    const usage = {
      ...NO_USAGE,
      input: this.#tokensIn(draft ? continuationPrompt(prompt.prompt, draft, draft.length) : prompt.prompt),
      output: Math.round(rest) + Math.round(reasoning),
    };
    const prefix = this.outlook === "high" ? "cacheWrite" : "cacheRead";
    usage[this.#caches(prompt.system) ? prefix : "input"] += this.#tokensIn(prompt.system);
    return { usage, answer };
  }

  /** What the first call with a prefix adds, by writing it to the cache instead of reading it. */
  caching(whole: Prompt): Usage {
    const { system } = this.#fitted(whole);
    const tokens = this.outlook !== "high" && this.#caches(system) ? this.#tokensIn(system) : 0;
    return { ...NO_USAGE, cacheWrite: tokens, cacheRead: -tokens };
  }

  /** The chance that an optional call, such as a rewrite, follows another. */
  chanceOf({ purpose }: Prompt, after: Prompt): number {
    if (this.outlook === "about") return this.#record.frequency(purpose, after.purpose);
    return this.outlook === "high" ? 1 : 0;
  }

  /** A text that says as much as this many tokens of English, in the answers' script. */
  standIn(worth: number): string {
    return standIn(this.#script, worth);
  }

  /** As `Llm.roomFor`, by what is known of the model's context before a run asks its server. */
  roomFor(prompt: Prompt, sample: string): number {
    return this.#fit.roomFor(prompt, sample);
  }

  #fitted(prompt: Prompt): Prompt {
    const { contextTokens, outputTokens } = this.#model;
    if (!contextTokens && !outputTokens) return prompt;
    try {
      return this.#fit.size(prompt, { draft: "", crowdedOut: 0 }).asked;
    } catch (error) {
      // The run may find more room than is known of now, and says so itself if it does not.
      if (codeOf(error) === TOO_LARGE) return prompt;
      throw error;
    }
  }

  #answerTo(prompt: Prompt): string {
    if (isSimulated(this.#model)) {
      const worth = Buffer.byteLength(prompt.simulate()) / BYTES_PER_TOKEN;
      return standIn("latin", this.#within(LENGTH, { value: worth, certainty: 1 }));
    }
    const length = this.#within(LENGTH, this.#record.length(prompt.purpose, this.#script));
    return this.standIn(prompt.expectedTokens * length);
  }

  #caches(system: string): boolean {
    if (isSimulated(this.#model)) return false;
    if (this.outlook === "low") return true;
    const isLongEnough = this.#tokensIn(system) >= habitsOf(this.#model.name).shortestCachedTokens;
    return isLongEnough && !this.#record.neverCaches(Buffer.byteLength(system));
  }

  #tokensIn(text: string): number {
    const size = sizeOf(text);
    return Math.round(
      this.#tokensPerByte.reduce((sum, [script, rate]) => sum + (size[script] ?? 0) * rate, 0),
    );
  }

  #within(spread: Spread, { value, certainty }: Learnt): number {
    if (this.outlook === "about") return value;
    const [guessed, certain] = spread[this.outlook];
    return value * (guessed + (certain - guessed) * certainty);
  }
}
