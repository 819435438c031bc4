import type { LessonEntry } from "@dogear/formats/curriculum";
import { PASSAGE_CHARACTERS, type Source, sampleOf } from "@dogear/formats/sources";
import { decodeText, languageTag } from "@dogear/formats/text";
import {
  costMicros,
  Forecast,
  type Model,
  type Outlook,
  type Script,
  scriptOfText,
  type Usage,
} from "@dogear/llm";
import { type Reader, type RevisionView, readIntact, toUsd } from "@dogear/state";
import type { PlanItem, Pricing } from "../../kinds/kind.ts";
import { KINDS } from "../../kinds/table.ts";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { isByPerson, isWritten, PLANNED_KINDS } from "../../model/documents.ts";
import { sourceTexts } from "../../model/inputs.ts";
import type { Course } from "../../model/load-course.ts";
import type { Options, PlanChoices } from "../../model/order.ts";
import { loadMaterial, type Material } from "../../model/sections.ts";
import { Sharing } from "../../model/share-sections.ts";
import { isPassedBy } from "../../model/stages.ts";
import { CHECK_SIZES } from "../../prompts/fact-check.ts";
import { lessonPrompt } from "../../prompts/lesson.ts";
import { lessonLength } from "../../prompts/parts/lesson-brief.ts";
import { isSamePanel } from "../../prompts/parts/panel.ts";
import { projectPrompt } from "../../prompts/project.ts";
import type { Plan, Situation } from "../plan.ts";
import { cardsDue, type DueCard } from "../plan-blueprint.ts";
import { assumedCourse, assumedOutline } from "./assumed-outline.ts";
import { type PricedBlueprint, priceBlueprint } from "./blueprint-calls.ts";
import { checkCalls } from "./check-calls.ts";
import { refiningCalls, writingCalls } from "./document-calls.ts";
import { type EditPricer, editPricer } from "./edit-calls.ts";
import { NO_PROGRESS, NOTHING_PAID, type PaidWork, readPaidWork } from "./paid-work.ts";
import { PassageSizes } from "./passage-sizes.ts";
import { preparationCalls } from "./preparation-calls.ts";

/** Amounts are null when the model's price is unknown. The method is in docs/money.md. */
export interface Estimate {
  usd: number | null;
  lowUsd: number | null;
  highUsd: number | null;
  tokens: number;
  minutes: number;
  /** The part of `usd` that is for the fact check. */
  factCheckUsd: number | null;
  /** With no curriculum yet, the number of lessons that the estimate assumes. */
  assumedLessons: number | undefined;
}

interface Terms {
  model: Model;
  options: Options;
  choices: PlanChoices;
  plan: Plan;
  checks: readonly PlanItem[];
  cards: readonly DueCard[];
}

const TOKENS_PER_MINUTE = 3000;
/** A person's own lesson may be of any length, up to as much as a quiz is shown of it. In tokens. */
const OWN_LESSON = { low: 200, high: 13_000 };
/** Where lessons see only passages, a few sources show how many tokens those take. */
const SOURCES_SAMPLED = 3;

/** Prices a plan from the prompts that it would really send, and from what its model has done before. */
export class Pricer {
  readonly #situation: Situation;
  readonly #terms: Terms;
  readonly #forecasts: Record<Outlook, Forecast>;
  readonly #sources: Source[];
  readonly #paid: PaidWork;
  readonly #sections: Material;
  readonly #edits: EditPricer;
  readonly #passages: PassageSizes;
  readonly #material: string;
  readonly #theirs: Set<string>;
  readonly #first: PlanItem | undefined;
  readonly #texts = new Map<string, string>();
  readonly #blueprints = new Map<string, PricedBlueprint & { course: Course; cards: number }>();
  readonly #alike = new Map<string, Usage[]>();

  static async open(db: Reader, situation: Situation, terms: Terms): Promise<Pricer> {
    const { model, choices, plan } = terms;
    const sources = await readSources(db, situation.course, plan);
    const forecasts = await Forecast.read(db, model, scriptOfCourse(situation.course, sources));
    const paid = choices.drift === "fresh" ? NOTHING_PAID : await readPaidWork(db, situation, plan, model);
    const material = await loadMaterial(db, situation.course);
    const edits = await editPricer(db, situation.course, plan);
    return new Pricer(situation, terms, forecasts, sources, paid, material, edits);
  }

  private constructor(
    situation: Situation,
    terms: Terms,
    forecasts: Record<Outlook, Forecast>,
    sources: Source[],
    paid: PaidWork,
    material: Material,
    edits: EditPricer,
  ) {
    this.#sections = material;
    this.#edits = edits;
    this.#situation = situation;
    this.#terms = terms;
    this.#forecasts = forecasts;
    this.#sources = sources;
    this.#paid = paid;
    this.#first = terms.plan.items.find(({ write, suggestion }) => write || suggestion);
    this.#passages = new PassageSizes(
      new Sharing(situation.course, material),
      passagesLike(sources, situation.course, PASSAGE_CHARACTERS),
    );
    this.#material = passagesLike(sources, situation.course, CHECK_SIZES.sources);
    const theirs = terms.plan.items.filter(
      ({ write, head }) => !write && isWritten(head) && isByPerson(head),
    );
    this.#theirs = new Set(theirs.map(({ key }) => key));
  }

  /** What writing one item is expected to cost. The first that is written also pays to cache what all of them share. */
  usdOf(item: PlanItem): number | null {
    const { about } = this.#forecasts;
    const calls = this.#callsOf(about, this.#situation.course, item);
    return this.#usd(item === this.#first && calls.length > 0 ? [this.#caching(about), ...calls] : calls);
  }

  blueprint(): { cards: number; usd: number | null } {
    const { cards, calls } = this.#blueprint(this.#forecasts.about);
    return { cards, usd: this.#usd(calls) };
  }

  /** A warning about the lessons that are assigned more than the model has room for, if there are any. */
  shortfall(): string[] {
    const { course } = this.#situation;
    const written = new Set(this.#terms.plan.items.filter(({ write }) => write).map(({ key }) => key));
    return this.#passages.shortfall(
      this.#forecasts.about,
      course,
      course.entries.filter(({ id }) => written.has(id)),
    );
  }

  estimate(): Estimate {
    const { low, about, high } = this.#forecasts;
    const { options, plan } = this.#terms;
    const work = this.#work(about);
    const calls = work.flat();
    const output = sum(calls.map((each) => each.output));
    const inTurn = sum(this.#blueprint(about).calls.map((each) => each.output));
    const atOnce = Math.max(1, Math.min(options.concurrency, work.length));
    const { draft } = plan.stages;
    return {
      usd: this.#usd(calls),
      lowUsd: this.#usd(this.#work(low).flat()),
      highUsd: this.#usd(this.#work(high).flat()),
      tokens: output + sum(calls.map(({ input, cacheRead, cacheWrite }) => input + cacheRead + cacheWrite)),
      minutes: Math.ceil((inTurn + (output - inTurn) / atOnce) / TOKENS_PER_MINUTE),
      factCheckUsd: this.#usd(this.#checks(about).flat()),
      assumedLessons: draft
        ? (plan.only?.length ?? sum(assumedOutline(this.#situation.course, draft.comment, "about").modules))
        : undefined,
    };
  }

  /** The calls of each piece of work that can go on beside the others. */
  #work(forecast: Forecast): Usage[][] {
    const { course } = this.#situation;
    const { stages, items } = this.#terms.plan;
    const preparation = preparationCalls(forecast, {
      course,
      stages,
      sources: this.#sources,
      paid: this.#paid,
    });
    const written = stages.draft ? [] : items.filter((item) => item.write || item.suggestion);
    const [first, ...others] = [
      ...written.map((item) => this.#callsOf(forecast, course, item)),
      ...this.#assumedWork(forecast),
    ].filter((calls) => calls.length > 0);
    return [
      ...preparation.map((call) => [call]),
      ...[this.#blueprint(forecast).calls].filter((calls) => calls.length > 0),
      ...(first ? [[this.#caching(forecast), ...first]] : []),
      ...others,
      ...this.#checks(forecast),
    ];
  }

  /** The fact check of each lesson. */
  #checks(forecast: Forecast): Usage[][] {
    const { options, plan, checks } = this.#terms;
    const { draft } = plan.stages;
    if (draft && (plan.only || isPassedBy("facts", options))) return [];
    const course = draft
      ? assumedCourse(this.#situation.course, draft.comment, forecast)
      : this.#situation.course;
    const ids = new Set(checks.map(({ id }) => id));
    return course.entries
      .filter(({ id }) => draft || ids.has(id))
      .map((entry) => {
        const text = this.#textOf(forecast, course, entry);
        const price = () => checkCalls(forecast, course, { entry, text, material: this.#material });
        return once(this.#alike, [forecast.outlook, "facts", text.length], price);
      });
  }

  /** What will be written once there is a curriculum to list it. */
  #assumedWork(forecast: Forecast): Usage[][] {
    const { options, plan } = this.#terms;
    const { draft, listFromFiles } = plan.stages;
    if (!draft && !(listFromFiles && options.autoApprove)) return [];

    const course = draft
      ? this.#blueprint(forecast).course
      : assumedCourse(this.#situation.course, undefined, forecast);
    if (plan.only) {
      const chosen = draft ? course.entries.slice(0, plan.only.length) : [];
      return chosen.map(({ id }) => this.#callsOf(forecast, course, { kind: "lesson", id }));
    }
    // Lessons that are listed from their files are written already.
    const kinds = PLANNED_KINDS.filter(
      (kind) => (draft || kind !== "lesson") && !isPassedBy(KINDS[kind].stage, options),
    );
    return kinds.flatMap((kind) => {
      const rows = { lesson: course.entries, module: course.modules, course: [{ id: kind }] }[
        KINDS[kind].per
      ];
      return rows.map(({ id }) => this.#callsOf(forecast, course, { kind, id }));
    });
  }

  /** With the course that it is for, which until there is a curriculum is an assumed one. */
  #blueprint(forecast: Forecast) {
    return once(this.#blueprints, [forecast.outlook], () => {
      const { model, options, plan, cards } = this.#terms;
      const { draft } = plan.stages;
      const { course: today } = this.#situation;
      const course = draft ? assumedCourse(today, draft.comment, forecast) : today;
      const writes = course.entries.map(({ id }) => id);
      const due = draft ? cardsDue(course, { model, options, writes, asked: false }) : cards;
      const textOf = (entry: LessonEntry) => this.#textOf(forecast, course, entry);
      const priced = priceBlueprint(forecast, { course, due, model, material: this.#sections, textOf });
      return { ...priced, course, cards: due.length };
    });
  }

  #callsOf(
    forecast: Forecast,
    course: Course,
    item: Pick<PlanItem, "kind" | "id"> & Partial<PlanItem>,
  ): Usage[] {
    const { kind, id, documentId = "", turns = 0, instruction } = item;
    const [{ setting }, { options }, { pending }] = [course, this.#terms, this.#situation];
    const progress = this.#paid.documents.get(documentId) ?? NO_PROGRESS;
    const samePanel = pending !== undefined && isSamePanel(options, pending.options);
    const pricing: Pricing = {
      course,
      instruction,
      passagesOf: (entry) => this.#passages.of(forecast, course, entry, pricing.guideOf(entry)),
      guideOf: (entry) => entry && this.#blueprint(forecast).guides.get(entry),
      textOf: (entry) => this.#textOf(forecast, course, entry),
      writing: (prompt) => (turns > 0 ? [] : writingCalls(forecast, prompt, progress)),
      refining: (lesson) => refiningCalls(forecast, { setting, lesson, options, progress, turns, samePanel }),
      alike: (likeness, price) =>
        progress === NO_PROGRESS && turns === 0
          ? once(this.#alike, [forecast.outlook, kind, ...likeness], price)
          : price(),
    };
    return KINDS[kind].price({ ...pricing, ...this.#edits(forecast, documentId, progress) }, id);
  }

  #textOf(forecast: Forecast, { setting, modules }: Course, entry: LessonEntry): string {
    const { outlook } = forecast;
    if (outlook !== "about" && this.#theirs.has(entry.id))
      return once(this.#texts, [outlook], () => forecast.standIn(OWN_LESSON[outlook]));
    const module = modules[entry.moduleIndex];
    const lesson = module && { entry, module, before: [], after: [], passages: [] };
    const write = () => (lesson ? forecast.call(lessonPrompt(setting, lesson)).answer : "");
    return once(this.#texts, [outlook, lessonLength(entry).tokens], write);
  }

  /** Every call that writes a document has the same system text, for which the project's stands here. */
  #caching(forecast: Forecast): Usage {
    const [guide] = this.#blueprint(forecast).guides.values();
    return forecast.caching(projectPrompt(this.#situation.course.setting, { modules: [], guide }));
  }

  #usd(calls: readonly Usage[]): number | null {
    const { rates } = this.#terms.model;
    if (!rates) return calls.length === 0 ? 0 : null;
    return toUsd(sum(calls.map((usage) => costMicros(rates, usage))));
  }
}

const charactersOf = ({ attributes }: RevisionView) =>
  sourceTextAttributes.decode(attributes).characters ?? 0;

/** A damaged text is taken from its source again before a run, so it is priced by its length. */
async function readSources(db: Reader, course: Course, { stages }: Plan): Promise<Source[]> {
  const all = sourceTexts(course);
  const largest = all.toSorted((a, b) => charactersOf(b) - charactersOf(a)).slice(0, SOURCES_SAMPLED);
  const sources: Source[] = [];
  for (const source of stages.draft || stages.extract.length > 0 ? all : largest) {
    const bytes = await readIntact(db, source);
    sources.push({ path: source.path, text: bytes ? decodeText(bytes) : "x".repeat(charactersOf(source)) });
  }
  return sources;
}

/** As much of the sources as a lesson is shown, with their share of each script. */
function passagesLike(sources: readonly Source[], course: Course, most: number): string {
  const length = Math.min(most, sum(sourceTexts(course).map(charactersOf)));
  const read = sum(sources.map(({ text }) => text.length));
  const middles = sources.map(({ text }) => {
    const share = Math.ceil((length * text.length) / read);
    return text.slice(Math.max(0, (text.length - share) / 2)).slice(0, share);
  });
  return "".padEnd(length, middles.join(""));
}

/** As the prompts say: the language that is named, or else that of the brief and the titles, or else the sources'. */
function scriptOfCourse({ setting, entries }: Course, sources: readonly Source[]): Script {
  const tag = setting.language && languageTag(setting.language);
  const ownName = tag && new Intl.DisplayNames(tag, { type: "language" }).of(new Intl.Locale(tag).language);
  const titles = entries.slice(0, 50).map(({ title }) => title);
  const written = [...Object.values(setting.brief), ...titles].join("").trim();
  return scriptOfText(ownName || written || sampleOf(sources));
}

function once<Value>(known: Map<string, Value>, likeness: (string | number)[], work: () => Value): Value {
  const key = likeness.join();
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
