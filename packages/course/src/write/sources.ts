import { codeOf } from "@dogear/errors";
import {
  charactersIn,
  isKeptWhole,
  MATERIAL_CHARACTERS,
  MOST_PASSES,
  needsCondensing,
  PIECE_CHARACTERS,
  pieceSizeWithin,
  piecesFor,
  SMALLEST_PIECE,
  type Source,
  sampleOf,
  wholeOf,
} from "@dogear/formats/sources";
import { type Generated, type StructuredPrompt, TOO_LARGE } from "@dogear/llm";
import { type RunContext, StepFailed } from "@dogear/state";
import { sourceTexts } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { earlierText } from "../model/readings.ts";
import { loadMaterial } from "../model/sections.ts";
import { Sharing } from "../model/share-sections.ts";
import { readPaidNotes } from "../plan/price/paid-work.ts";
import { boundedCondensePrompt, condensePrompt } from "../prompts/material.ts";
import { type Job, readText } from "./job.ts";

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

  /** What there is for each lesson of `course`, which has the blueprint. The material is what the run was confirmed with. */
  async offers(course: Course): ReturnType<Sharing["offers"]> {
    const { ctx } = this.#job;
    // Inside queries, so that the run does not look idle, and park, while the material is split and indexed.
    const material = await ctx.query((db) => loadMaterial(db, this.#course));
    // To read a damaged text fails the run, and says why.
    for (const text of material.damaged) await ctx.read(text);
    return ctx.query(() => new Sharing(course, material).offers());
  }

  #read(): Promise<Source[]> {
    this.#texts ??= this.#job.ctx.each(sourceTexts(this.#course), { concurrency: 4 }, async (source) => ({
      path: source.path,
      text: await readText(this.#job.ctx, source),
      earlier: await this.#job.ctx.query((db) => earlierText(db, this.#course.id, source)),
    }));
    return this.#texts;
  }

  async #within(prompt: StructuredPrompt<unknown>): Promise<string> {
    const { ctx, llm } = this.#job;
    let sources = await this.#read();
    if (sources.length === 0) return "";
    const sample = sampleOf(sources);
    const room = Math.max(SMALLEST_PIECE, await llm.roomFor(ctx, prompt, sample));
    const blank = boundedCondensePrompt({ source: sources[0]?.path ?? "", part: 1, parts: 1, text: "" });
    const forPiece = await llm.roomFor(ctx, blank, sample);
    this.#pieceSize ??= pieceSizeWithin(forPiece, this.#largestPiece);
    const size = this.#pieceSize;

    for (let pass = 1; needsCondensing(sources, room); pass++) {
      if (pass > MOST_PASSES) throw notCondensed(charactersIn(sources), Math.min(room, MATERIAL_CHARACTERS));
      const notes = this.#notes.get(`${size} ${pass}`) ?? this.#condense(sources, pass, size);
      this.#notes.set(`${size} ${pass}`, notes);
      sources = await notes.catch((error: unknown) => {
        if (codeOf(error) === TOO_LARGE && size === this.#pieceSize)
          [this.#largestPiece, this.#pieceSize] = [size - 1, undefined];
        throw error;
      });
    }
    return wholeOf(sources);
  }

  async #condense(sources: Source[], pass: number, size: number): Promise<Source[]> {
    const { ctx, llm, order } = this.#job;
    const notesOn = await ctx.query((db) => readPaidNotes(db, ctx.runId, order.model));
    const pieces = piecesFor(sources, pass, size, (piece) => notesOn(piece) !== undefined);
    return ctx.each(pieces, order.options, async (piece) => {
      const { step: key, source: path, text } = piece;
      if (isKeptWhole(piece, size)) return { path, text };
      const notes = await (size === PIECE_CHARACTERS
        ? llm.text(ctx, key, text, condensePrompt(piece))
        : llm.value(ctx, key, text, boundedCondensePrompt(piece)));
      return { path, text: notes.value };
    });
  }
}

/** A request that was too large has taught `llm` the model's context, so the next one is sized to that. */
function rethrowUnlessResizable(error: unknown, sizing: number): undefined {
  if (codeOf(error) !== TOO_LARGE || sizing >= MOST_SIZINGS) throw error;
}

function notCondensed(size: number, room: number): StepFailed {
  return new StepFailed({
    code: "not-condensed",
    message:
      `After ${MOST_PASSES} rounds, the model's notes on the sources are still ${size.toLocaleString("en")} characters, and it has ` +
      `room for ${room.toLocaleString("en")}. Give it a larger context, choose another model, or leave some sources out. Then resume.`,
  });
}
