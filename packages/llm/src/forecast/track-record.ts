import { sum } from "@dogear/basics";
import { type Reader, readSamples } from "@dogear/state";
import { z } from "zod";
import { BYTES_PER_TOKEN, expectedReasoning } from "../calls/estimate.ts";
import { SCRIPTS, type Script, type Size, sampleSchema } from "../calls/sample.ts";
import { isSimulated, type Model, modelId } from "../model.ts";
import { habitsOf } from "../providers/catalogue.ts";
import { scriptOf, worthOf } from "./stand-in.ts";

/** About ten courses' worth, so that a model which changes under its name is followed. */
const NEWEST_CALLS = 300;
/** An answer for another purpose, or in another script, makes the length of the next this much more certain. */
const UNLIKE_WEIGHT = 0.1;
/** Tokens a byte: the mean of OpenAI's `o200k` and Gemma's on the Universal Declaration of Human Rights, in eleven languages. */
const LARGE_VOCABULARY: Size = { alphabet: 0.17, cjk: 0.25, other: 0.14 };
/** What is assumed of a model weighs as much as this many bytes, tokens asked for, or calls that it has shown. */
const ASSUMED = { bytes: 400, tokens: 500, calls: 0.2 };

const count = z.number().default(0);
const callSchema = z
  .object({
    sample: sampleSchema,
    usage: z.object({ input: count, cacheRead: count, cacheWrite: count, output: count }),
  })
  .transform(({ sample, usage }) => ({ ...sample, usage, script: scriptOf(sample.answer) }));
type PastCall = z.infer<typeof callSchema>;

/** A figure, and how far the model's calls bear it out: from 0, for a guess, towards 1. */
export interface Learnt {
  value: number;
  certainty: number;
}

/** A model's track record in this installation: how it counts, how much it writes and how long it reasons. */
export class TrackRecord {
  readonly #calls: readonly PastCall[];
  /** Those whose output shows what a whole answer is billed, at the effort that is set now. */
  readonly #billed: readonly PastCall[];
  readonly #rates: Rates;

  static async read(db: Reader, model: Model): Promise<TrackRecord> {
    const stored = isSimulated(model) ? [] : await readSamples(db, modelId(model), NEWEST_CALLS);
    // A sample in a format that this version does not know is passed over.
    const calls = z.array(callSchema.optional().catch(undefined)).parse(stored);
    return new TrackRecord(
      model,
      calls.filter((call) => call !== undefined),
    );
  }

  private constructor(model: Model, calls: readonly PastCall[]) {
    this.#calls = calls;
    this.#billed = calls.filter(({ continued, effort }) => !continued && effort === model.effort);
    const { tokenFactor, largeVocabulary } = habitsOf(model.name);
    const perByte = (script: Script) =>
      (largeVocabulary && LARGE_VOCABULARY[script]) || tokenFactor / BYTES_PER_TOKEN;
    const probes = calls.find((call) => call.probes)?.probes ?? [];
    const reasoning = model.reasons ? expectedReasoning(model.effort) : 0;
    this.#rates = fitRates([
      ...SCRIPTS.map((script) => ({
        has: { [script]: ASSUMED.bytes },
        tokens: ASSUMED.bytes * perByte(script),
      })),
      ...probes.map(({ size, tokens }) => ({ has: size, tokens })),
      { has: { reasoning: ASSUMED.calls }, tokens: ASSUMED.calls * reasoning },
      ...calls.map(({ sent, usage }) => ({
        has: sent,
        tokens: usage.input + usage.cacheRead + usage.cacheWrite,
      })),
      ...this.#billed.map(({ answer, usage }) => ({
        has: { ...answer, reasoning: 1 },
        tokens: usage.output,
      })),
    ]);
  }

  tokensPerByte(script: Script): Learnt {
    const seen = sum(this.#calls, ({ sent, answer }) => (sent[script] ?? 0) + (answer[script] ?? 0));
    return { value: this.#rates[script], certainty: seen / (seen + 20 * ASSUMED.bytes) };
  }

  /** How much it writes for a purpose, over what it is asked for. The less alike answers stand in until it has shown that. */
  length(purpose: string | undefined, script: Script): Learnt {
    const ratio = (calls: readonly PastCall[], assumed: number, tokens: number) =>
      (sum(calls, (call) => worthOf(call.answer)) + assumed * tokens) /
      (sum(calls, (call) => call.asked) + tokens);

    const known = this.#calls.filter((call) => call.purpose !== undefined);
    const own = known.filter((call) => call.purpose === purpose);
    const alike = own.filter((call) => call.script === script);
    const value = [own, alike].reduce(
      (wider, calls) => (calls[0] ? ratio(calls, wider, calls[0].asked * ASSUMED.calls) : wider),
      ratio(known, 1, ASSUMED.tokens),
    );
    // However many answers there are in other scripts, they never make this one's length certain.
    return { value, certainty: certaintyOf(alike.length + Math.min(2, known.length * UNLIKE_WEIGHT)) };
  }

  /** The tokens that a call is billed beyond its answer. */
  reasoning(purpose: string | undefined): Learnt {
    const own = this.#billed.filter((call) => call.purpose === purpose);
    const beyond = sum(own, ({ answer, usage }) => usage.output - tokensOf(answer, this.#rates));
    const value = (beyond + this.#rates.reasoning * ASSUMED.calls) / (own.length + ASSUMED.calls);
    return { value: Math.max(0, value), certainty: certaintyOf(own.length) };
  }

  /** How often a call for one purpose has followed a call for another. */
  frequency(purpose: string | undefined, after: string | undefined): number {
    const calls = (wanted: string | undefined) =>
      this.#calls.filter((call) => call.purpose === wanted).length;
    return Math.min(1, calls(purpose) / Math.max(1, calls(after)));
  }

  /** Several calls have shared a prefix of about this many bytes, and none has read it from the cache. */
  neverCaches(bytes: number): boolean {
    const alike = this.#calls.filter(({ shared }) => shared > bytes / 1.5 && shared < bytes * 1.5);
    return alike.length >= 5 && alike.every(({ usage }) => usage.cacheRead === 0);
  }
}

const certaintyOf = (calls: number) => calls / (calls + 2);

const TERMS = [...SCRIPTS, "reasoning"] as const;
/** Tokens for each byte of a script, and for each call's reasoning. */
type Rates = Record<(typeof TERMS)[number], number>;
const ITERATIONS = 100;

function tokensOf(has: Partial<Rates>, rates: Rates): number {
  return sum(TERMS, (term) => (has[term] ?? 0) * rates[term]);
}

/**
 * A provider gives one count for a text in several scripts, and for an answer with its reasoning. Each iteration shares
 * every count out by the rates so far, and takes new rates from the shares (expectation-maximisation).
 */
function fitRates(counts: readonly { has: Partial<Rates>; tokens: number }[]): Rates {
  const rates: Rates = { latin: 0.25, alphabet: 0.25, cjk: 0.25, other: 0.25, reasoning: 300 };
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const misses = counts.map(({ has, tokens }) => tokens && tokens / (tokensOf(has, rates) || tokens));
    for (const term of TERMS) {
      const shared = sum(counts, ({ has }, index) => (has[term] ?? 0) * (misses[index] ?? 0));
      rates[term] *= shared / sum(counts, ({ has }) => has[term] ?? 0);
    }
  }
  return rates;
}
