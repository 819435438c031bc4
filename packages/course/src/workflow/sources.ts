import { codeOf } from "@dogear/errors";
import { type Generated, type StructuredPrompt, TOO_LARGE } from "@dogear/llm";
import { type RunContext, StepFailed } from "@dogear/state";
import type { Course } from "../course/load-course.ts";
import { sourceTexts } from "../plan/inputs.ts";
import { boundedCondensePrompt, condensePrompt } from "../prompts/material.ts";
import { indexPassages, type PassageIndex } from "../sources/passages.ts";
import { splitText } from "../sources/split-text.ts";
import { type Job, readText } from "./job.ts";
import { MATERIAL_CHARACTERS, PIECE_CHARACTERS, pieceSizeWithin, SMALLEST_PIECE } from "./sizes.ts";

interface Source {
  path: string;
  text: string;
}

/** Notes shrink fivefold or more each round, so only a model that hardly condenses gets this far. */
const MOST_ROUNDS = 6;
/** Times that a server which does not tell its context may turn out to have a smaller one. */
const MOST_SIZINGS = 5;

/** A course's source material. Nothing is read, condensed or indexed until a stage asks, and then only once. */
export class Sources {
  readonly #job: Job;
  readonly #course: Course;
  readonly #notes = new Map<string, Promise<Source[]>>();
  /** A replay throws a refusal for size again without having learnt from it, so that size is not tried twice. */
  #largestPiece = PIECE_CHARACTERS;
  /** Kept until a piece is too large, so that every stage uses the same notes. */
  #pieceSize: number | undefined;
  #texts: Promise<Source[]> | undefined;
  #index: Promise<PassageIndex> | undefined;

  constructor(job: Job, course: Course) {
    this.#job = job;
    this.#course = course;
  }

  /** Asks something of all the material, condensed until it fits the model beside the rest of the prompt. */
  async ask<T>(
    ctx: RunContext,
    key: string,
    promptFor: (material: string) => StructuredPrompt<T>,
  ): Promise<Generated<T>> {
    for (let sizing = 1; ; sizing++) {
      const material = await this.#within(promptFor("")).catch((error: unknown) =>
        rethrowUnlessResizable(error, sizing),
      );
      if (material === undefined) continue;
      const own = sizing === 1 ? key : `${key}:${sizing}`;
      const answer = await this.#job.llm
        .value(ctx, own, null, promptFor(material))
        .catch((error: unknown) => rethrowUnlessResizable(error, sizing));
      if (answer) return answer;
    }
  }

  passages(): Promise<PassageIndex> {
    // Inside a query, so that the run does not look idle, and park, while the index is being built.
    this.#index ??= this.#read().then((sources) => this.#job.ctx.query(() => indexPassages(sources)));
    return this.#index;
  }

  #read(): Promise<Source[]> {
    this.#texts ??= this.#job.ctx.each(sourceTexts(this.#course), { concurrency: 4 }, async (source) => ({
      path: source.path,
      text: await readText(this.#job.ctx, source),
    }));
    return this.#texts;
  }

  async #within(prompt: StructuredPrompt<unknown>): Promise<string> {
    const { ctx, llm } = this.#job;
    let sources = await this.#read();
    if (sources.length === 0) return "";
    const sample = wholeOf(
      sources.map(({ path, text }) => ({ path, text: text.slice(0, 2_000) })).slice(0, 50),
    );
    const room = Math.max(SMALLEST_PIECE, await llm.roomFor(ctx, prompt, sample));
    const blank = boundedCondensePrompt({ source: sources[0]?.path ?? "", part: 1, parts: 1, text: "" });
    // The notes on a piece need room too.
    const forPiece = 0.75 * (await llm.roomFor(ctx, blank, sample));
    this.#pieceSize ??= pieceSizeWithin(Math.min(this.#largestPiece, forPiece));
    const size = this.#pieceSize;

    for (let round = 1; sizeOf(sources) > MATERIAL_CHARACTERS || wholeOf(sources).length > room; round++) {
      if (round > MOST_ROUNDS) throw notCondensed(sizeOf(sources), Math.min(room, MATERIAL_CHARACTERS));
      const notes = this.#notes.get(`${size} ${round}`) ?? this.#condense(sources, round, size);
      this.#notes.set(`${size} ${round}`, notes);
      sources = await notes.catch((error: unknown) => {
        if (codeOf(error) === TOO_LARGE && size === this.#pieceSize)
          [this.#largestPiece, this.#pieceSize] = [size - 1, undefined];
        throw error;
      });
    }
    return wholeOf(sources);
  }

  #condense(sources: Source[], round: number, size: number): Promise<Source[]> {
    const { ctx, llm, order } = this.#job;
    const pieces = (
      round === 1 ? sources : [{ path: `notes, round ${round}`, text: wholeOf(sources) }]
    ).flatMap(({ path, text }) =>
      splitText(text, size).map((text, index, all) => ({
        source: path,
        part: index + 1,
        parts: all.length,
        text,
      })),
    );
    return ctx.each(pieces, order.options, async (piece) => {
      const key = `condense:${round}:${piece.source}:${piece.part}`;
      const noted = ({ value }: { value: string }) => ({ path: piece.source, text: value });
      if (size === PIECE_CHARACTERS)
        return noted(await llm.text(ctx, key, piece.text, condensePrompt(piece)));
      // Notes on a few lines would be no shorter than the lines.
      if (piece.text.length < SMALLEST_PIECE) return noted({ value: piece.text });
      return noted(await llm.value(ctx, `${key}:${size}`, piece.text, boundedCondensePrompt(piece)));
    });
  }
}

function wholeOf(sources: readonly Source[]): string {
  return sources.map(({ path, text }) => `# ${path}\n\n${text}`).join("\n\n");
}

function sizeOf(sources: readonly Source[]): number {
  return sources.reduce((total, { text }) => total + text.length, 0);
}

/** A request that was too large has taught `llm` the model's context, so the next one is sized to that. */
function rethrowUnlessResizable(error: unknown, sizing: number): undefined {
  if (codeOf(error) !== TOO_LARGE || sizing >= MOST_SIZINGS) throw error;
}

function notCondensed(size: number, room: number): StepFailed {
  return new StepFailed({
    code: "not-condensed",
    message:
      `After ${MOST_ROUNDS} rounds, the model's notes on the sources are still ${size.toLocaleString("en")} characters, and it has ` +
      `room for ${room.toLocaleString("en")}. Give it a larger context, choose another model, or leave some sources out. Then resume.`,
  });
}
