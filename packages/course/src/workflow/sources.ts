import type { Course } from "../course/load-course.ts";
import { sourceTexts } from "../plan/inputs.ts";
import { condensePrompt } from "../prompts/material.ts";
import { indexPassages, type PassageIndex } from "../sources/passages.ts";
import { splitText } from "../sources/split-text.ts";
import { type Job, readText } from "./job.ts";
import { MATERIAL_CHARACTERS, PIECE_CHARACTERS } from "./sizes.ts";

interface Source {
  path: string;
  text: string;
}

/** Notes shrink fivefold or more each round, so only a model that does not condense gets this far. */
const MOST_ROUNDS = 5;

/** A course's source material. Nothing is read, condensed or indexed until a stage asks, and then only once. */
export class Sources {
  readonly #job: Job;
  readonly #course: Course;
  #texts: Promise<Source[]> | undefined;
  #material: Promise<string> | undefined;
  #index: Promise<PassageIndex> | undefined;

  constructor(job: Job, course: Course) {
    this.#job = job;
    this.#course = course;
  }

  /** All of it, short enough for one call. */
  material(): Promise<string> {
    this.#material ??= this.#read().then((sources) => this.#condense(sources, 1));
    return this.#material;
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

  async #condense(sources: Source[], round: number): Promise<string> {
    const { ctx, llm, order } = this.#job;
    const whole = sources.map(({ path, text }) => `# ${path}\n\n${text}`).join("\n\n");
    const size = sources.reduce((total, { text }) => total + text.length, 0);
    if (size <= MATERIAL_CHARACTERS) return whole;
    if (round > MOST_ROUNDS) return splitText(whole, MATERIAL_CHARACTERS)[0] ?? "";

    const pieces = (round === 1 ? sources : [{ path: `notes, round ${round}`, text: whole }]).flatMap(
      ({ path, text }) =>
        splitText(text, PIECE_CHARACTERS).map((text, index, all) => ({
          source: path,
          part: index + 1,
          parts: all.length,
          text,
        })),
    );
    const notes = await ctx.each(pieces, order.options, async (piece) => {
      const key = `condense:${round}:${piece.source}:${piece.part}`;
      return {
        path: piece.source,
        text: (await llm.text(ctx, key, piece.text, condensePrompt(piece))).value,
      };
    });
    return this.#condense(notes, round + 1);
  }
}
