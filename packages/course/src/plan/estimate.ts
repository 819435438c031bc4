import { appetiteOf, costMicros, expectedUsage, type Model, type Prompt } from "@dogear/llm";
import { toUsd } from "@dogear/state";
import type { Course } from "../course/load-course.ts";
import type { LessonEntry, Module } from "../curriculum/curriculum.ts";
import { inModule } from "../curriculum/curriculum.ts";
import { LIMITS } from "../limits.ts";
import { onceFor } from "../once-for.ts";
import { curriculumPrompt } from "../prompts/curriculum.ts";
import { lessonPrompt } from "../prompts/lesson.ts";
import { condensePrompt, extractPrompt } from "../prompts/material.ts";
import { projectPrompt } from "../prompts/project.ts";
import { quizPrompt } from "../prompts/quiz.ts";
import { isSamePanel } from "../review/panel.ts";
import { type PanelCall, panelCalls } from "../review/panel-calls.ts";
import type { Options } from "../runs/order.ts";
import { MATERIAL_CHARACTERS, PASSAGE_CHARACTERS, pieceSizeWithin } from "../workflow/sizes.ts";
import { sourceTexts } from "./inputs.ts";
import type { Plan, PlanItem } from "./plan.ts";

/** Amounts are null when the model's price is unknown. The method is in docs/money.md. */
export interface Estimate {
  usd: number | null;
  lowUsd: number | null;
  highUsd: number | null;
  tokens: number;
  minutes: number;
  /** With no curriculum yet, the number of lessons that the estimate assumes. */
  assumedLessons: number | undefined;
}

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_MINUTE = 3000;
const [SHORTER, LONGER] = [0.6, 1.4];
/** How long a model reasons varies far more than how long it writes. */
const [LESS_THOUGHT, MORE_THOUGHT] = [0.2, 3];
const ASSUMED = { modules: 5, lessonsEach: 4 };

/** A call that is expected, and how many more like it the quality check could ask for. */
interface Call {
  input: number;
  output: number;
  rewrites: number;
  /** On top of `output`, and not sent back with it. */
  reasoning?: number;
  /** Only a review panel counts on the cache. Its calls follow their lesson's, rather than run beside it. */
  cached?: PanelCall["cached"] | undefined;
}

function call(prompt: Prompt, extraCharacters = 0, rewrites = 0): Call {
  const { input, output } = expectedUsage(prompt);
  return { input: input + Math.ceil(extraCharacters / CHARACTERS_PER_TOKEN), output, rewrites };
}

function usageOf({ input, output: answer, cached, reasoning = 0 }: Call) {
  const output = answer + reasoning;
  const [cacheWrite, cacheRead] = cached?.first ? [cached.tokens, 0] : [0, cached?.tokens ?? 0];
  return { input: input - cacheWrite - cacheRead, output, cacheRead, cacheWrite };
}

/** Prices a plan from the prompts that it would really send. */
export class Pricer {
  readonly #course: Course;
  readonly #model: Model;
  readonly #options: Options;
  /** The unfinished run's panels would go on, rather than begin again. */
  readonly #samePanel: boolean;
  readonly #sourceSizes: number[];
  readonly #entries: Map<string, LessonEntry>;
  readonly #callsOf = onceFor((item: PlanItem) => this.#expectedCalls(item));
  readonly #quizzes = new Map<number, Call>();

  constructor(course: Course, model: Model, options: Options, pending?: Options) {
    this.#samePanel = pending !== undefined && isSamePanel(options, pending);
    this.#course = course;
    this.#model = model;
    this.#options = options;
    this.#sourceSizes = sourceTexts(course).map(({ attributes }) => Number(attributes.characters));
    this.#entries = new Map(course.entries.map((entry) => [entry.id, entry]));
  }

  /** What writing one item is expected to cost. */
  usdOf(item: PlanItem): number | null {
    return this.#usd(this.#onModel(this.#callsOf(item)));
  }

  estimate({ stages, items }: Plan): Estimate {
    const assumed = stages.draft ? this.#assumedOutline() : undefined;
    const planned = [
      ...this.#preparation(stages),
      ...(assumed
        ? this.#assumedCalls(assumed)
        : items.filter((item) => item.write).flatMap((item) => this.#callsOf(item))),
    ];
    if (stages.listFromFiles && this.#options.autoApprove)
      planned.push(...this.#assessments(this.#assumedOutline()));
    const calls = this.#onModel(planned);
    const scaled = (length: number, thought: number) => (each: Call) => ({
      ...each,
      output: Math.ceil(each.output * length),
      reasoning: Math.ceil((each.reasoning ?? 0) * thought),
    });
    // A rewrite also sends the text that it rewrites.
    const worst = calls.map(scaled(LONGER, MORE_THOUGHT)).flatMap((each) => [
      { ...each, cached: each.cached && { ...each.cached, first: true } },
      {
        ...each,
        cached: undefined,
        input: (each.input + each.output) * each.rewrites,
        output: each.output * each.rewrites,
        reasoning: each.reasoning * each.rewrites,
      },
    ]);
    const output = sum(calls.map((each) => usageOf(each).output));
    return {
      usd: this.#usd(calls),
      lowUsd: this.#usd(calls.map(scaled(SHORTER, LESS_THOUGHT))),
      highUsd: this.#usd(worst),
      tokens: output + sum(calls.map((each) => each.input)),
      minutes: Math.ceil(
        output /
          TOKENS_PER_MINUTE /
          Math.max(1, Math.min(this.#options.concurrency, calls.filter(({ cached }) => !cached).length)),
      ),
      assumedLessons: assumed && sum(assumed),
    };
  }

  #onModel(calls: readonly Call[]): Call[] {
    const { tokenFactor, reasoningTokens } = appetiteOf(this.#model);
    const tokens = (count: number) => Math.ceil(count * tokenFactor);
    return calls.map(({ input, output, cached, rewrites }) => ({
      input: tokens(input),
      output: tokens(output),
      cached: cached && { ...cached, tokens: tokens(cached.tokens) },
      rewrites,
      reasoning: reasoningTokens,
    }));
  }

  #usd(calls: readonly Call[]): number | null {
    const { rates } = this.#model;
    if (!rates) return calls.length === 0 ? 0 : null;
    return toUsd(sum(calls.map((each) => costMicros(rates, usageOf(each)))));
  }

  #expectedCalls({ kind, id, turns }: PlanItem): Call[] {
    const { modules, entries } = this.#course;
    if (kind === "project") return [this.#project()];
    if (kind === "lesson") {
      const entry = this.#entries.get(id);
      const module = entry && modules[entry.moduleIndex];
      return entry && module ? this.#lesson(entry, module, turns) : [];
    }
    const index = modules.findIndex((module) => module.id === id);
    return [this.#quiz(inModule(entries, index).length)];
  }

  #lesson(entry: LessonEntry, module: Module, turns = 0): Call[] {
    const [{ setting }, options] = [this.#course, this.#options];
    const lesson = { entry, module, before: [], after: [], passages: [] };
    const sourced = Math.min(sum(this.#sourceSizes), PASSAGE_CHARACTERS);
    const draft = call(lessonPrompt(setting, lesson), sourced, options.revisions);
    if (!options.review) return turns > 0 ? [] : [draft];

    const passages = sourced > 0 ? [{ source: "", text: "x".repeat(sourced) }] : [];
    const panel = panelCalls(setting, { ...lesson, passages }, options, this.#samePanel ? turns : 0);
    // Once the draft is written, the rewrites that are left would be of the revision, which comes last.
    const rewritten = turns > 0 ? panel.at(-1) : undefined;
    const calls = panel.map((each) => ({ ...each, rewrites: each === rewritten ? options.revisions : 0 }));
    return turns > 0 ? calls : [draft, ...calls];
  }

  #quiz(lessons: number): Call {
    const text = "word ".repeat(2000);
    const request = {
      module: { title: "" },
      lessons: Array.from({ length: lessons }, () => ({ title: "", text })),
    };
    const quiz = this.#quizzes.get(lessons) ?? call(quizPrompt(this.#course.setting, request));
    this.#quizzes.set(lessons, quiz);
    return quiz;
  }

  #project(): Call {
    const lessons = this.#course.entries.map(({ title }) => title);
    return call(projectPrompt(this.#course.setting, { modules: [{ title: "", lessons }] }));
  }

  #preparation({ extract, draft }: Plan["stages"]): Call[] {
    if (extract.length === 0 && !draft) return [];
    const { setting, modules } = this.#course;
    const total = sum(this.#sourceSizes);
    // About half of a small context is left for the material.
    const room = ((this.#model.contextTokens ?? Number.POSITIVE_INFINITY) * CHARACTERS_PER_TOKEN) / 2;
    const material = Math.min(total, MATERIAL_CHARACTERS, room);
    const pieces =
      total > material ? sum(this.#sourceSizes.map((size) => Math.ceil(size / pieceSizeWithin(room)))) : 0;
    const piece = { source: "", part: 1, parts: 1, text: "word ".repeat(total / Math.max(pieces, 1) / 5) };
    return [
      ...(pieces > 0 ? Array<Call>(pieces).fill(call(condensePrompt(piece))) : []),
      ...extract.map((aspect) => call(extractPrompt(aspect, "", setting), material)),
      ...(draft ? [call(curriculumPrompt(setting, { material: "", modules }), material)] : []),
    ];
  }

  /** The number of lessons in each module. */
  #assumedOutline(): number[] {
    const { modules, entries } = this.#course;
    if (modules.length === 0) return Array<number>(ASSUMED.modules).fill(ASSUMED.lessonsEach);
    const named = (index: number) => inModule(entries, index).length;
    return modules.map(
      ({ declaredLessons }, index) => named(index) || declaredLessons || ASSUMED.lessonsEach,
    );
  }

  #assumedCalls(outline: number[]): Call[] {
    const module = { id: "", title: "", description: undefined, declaredLessons: undefined };
    const lesson = this.#lesson({ id: "", title: "", moduleIndex: 0, details: {} }, module);
    const lessons = Array<Call[]>(Math.min(sum(outline), LIMITS.lessons))
      .fill(lesson)
      .flat();
    return [...lessons, ...this.#assessments(outline)];
  }

  #assessments(outline: number[]): Call[] {
    if (this.#options.onlyLessons) return [];
    return [...outline.map((size) => this.#quiz(Math.min(size, 50))), this.#project()];
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
