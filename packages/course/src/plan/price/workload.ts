import type { LessonEntry } from "@dogear/formats/curriculum";
import { PASSAGE_CHARACTERS, type Source } from "@dogear/formats/sources";
import { Forecast, type Model, modelId, type Outlook, type Usage } from "@dogear/llm";
import type { Reader } from "@dogear/state";
import type { PlanItem, Pricing } from "../../kinds/kind.ts";
import { KINDS } from "../../kinds/table.ts";
import { isByPerson, isWritten, PLANNED_KINDS } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { type Lineup, modelOfStage, modelsOf, type Options, type PlanChoices } from "../../model/order.ts";
import { loadMaterial, type Material } from "../../model/sections.ts";
import { Sharing } from "../../model/share-sections.ts";
import { asksForBlueprint, isPassedBy, lessonsAmong, type Phase } from "../../model/stages.ts";
import { CHECK_SIZES } from "../../prompts/fact-check.ts";
import { lessonPrompt } from "../../prompts/lesson.ts";
import { lessonLength } from "../../prompts/parts/lesson-brief.ts";
import { isSamePanel } from "../../prompts/parts/panel.ts";
import { projectPrompt } from "../../prompts/project.ts";
import type { Plan, Situation } from "../plan.ts";
import { cardsDue, type DueCard } from "../plan-blueprint.ts";
import { assumedCourse } from "./assumed-outline.ts";
import { type PricedBlueprint, priceBlueprint } from "./blueprint-calls.ts";
import { checkCalls } from "./check-calls.ts";
import { refiningCalls, writingCalls } from "./document-calls.ts";
import { type EditPricer, editPricer } from "./edit-calls.ts";
import { NO_PROGRESS, NOTHING_PAID, type PaidWork, readPaidWork } from "./paid-work.ts";
import { PassageSizes } from "./passage-sizes.ts";
import { preparationCalls } from "./preparation-calls.ts";
import { passagesLike, readSources, scriptOfCourse } from "./source-samples.ts";

/** Calls that follow one another, and can go on beside the rest. */
export interface Work {
  stage: Phase;
  calls: Usage[];
}

type Forecasts = ReadonlyMap<Model, Record<Outlook, Forecast>>;

export interface Terms extends Lineup {
  options: Options;
  choices: PlanChoices;
  plan: Plan;
  checks: readonly PlanItem[];
  cards: readonly DueCard[];
}

/** A person's own lesson may be of any length, up to as much as a quiz is shown of it. In tokens. */
const OWN_LESSON = { low: 200, high: 13_000 };

/** The calls that a plan would make, sized by its real prompts and by what each stage's model has done before. */
export class Workload {
  readonly #situation: Situation;
  readonly #terms: Terms;
  readonly #forecasts: Forecasts;
  readonly #paid: PaidWork;
  readonly #sections: Material;
  readonly #edits: EditPricer;
  readonly #passages: PassageSizes;
  readonly #material: string;
  readonly #theirs: Set<string>;
  readonly #first: PlanItem | undefined;
  readonly #texts = new Map<string, string>();
  readonly #blueprints = new Map<string, PricedBlueprint & { course: Course; hasRoom: boolean }>();
  readonly #preparation: Record<Outlook, Usage[]> = { low: [], about: [], high: [] };
  readonly #alike = new Map<string, Usage[]>();

  static async open(db: Reader, situation: Situation, terms: Terms): Promise<Workload> {
    const { model, choices, plan } = terms;
    const sources = await readSources(db, situation.course, plan);
    const script = scriptOfCourse(situation.course, sources);
    const forecasts = new Map<Model, Record<Outlook, Forecast>>();
    for (const each of modelsOf(terms)) forecasts.set(each, await Forecast.read(db, each, script));
    const paid = choices.drift === "fresh" ? NOTHING_PAID : await readPaidWork(db, situation, plan, model);
    const material = await loadMaterial(db, situation.course);
    const edits = await editPricer(db, situation.course, plan);
    const workload = new Workload(situation, terms, forecasts, sources, paid, material, edits);
    const preparation = { course: situation.course, stages: plan.stages, sources, paid };
    for (const outlook of ["low", "about", "high"] as const)
      workload.#preparation[outlook] = await preparationCalls(
        workload.#forecast("curriculum", outlook),
        preparation,
      );
    return workload;
  }

  private constructor(
    situation: Situation,
    terms: Terms,
    forecasts: Forecasts,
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

  /** The calls for one item. The first that is written also pays to cache what all of them share. */
  of(item: PlanItem): Work[] {
    const work = [this.#workOn("about", this.#situation.course, item)];
    return item === this.#first ? this.#withCaching("about", work) : work;
  }

  blueprint(): { cards: number; hasRoom: boolean; calls: Usage[] } {
    return this.#blueprint("about");
  }

  /** Warnings of what a model has no room for: the blueprint, or all that some lessons are assigned. */
  shortfall(): string[] {
    const { course } = this.#situation;
    const written = new Set(this.#terms.plan.items.filter(({ write }) => write).map(({ key }) => key));
    const entries = course.entries.filter(({ id }) => written.has(id));
    const artist = modelId(modelOfStage(this.#terms, "blueprint"));
    const noRoom = `${artist} has too small a context to draw the blueprint, so the lessons may not fit together.`;
    return [
      ...(this.#blueprint("about").hasRoom ? [] : [noRoom]),
      ...this.#passages.shortfall(this.#forecast("lessons", "about"), course, entries),
    ];
  }

  #forecast(stage: Phase, outlook: Outlook): Forecast {
    const forecasts = this.#forecasts.get(modelOfStage(this.#terms, stage));
    if (!forecasts) throw new Error(`The model of the stage "${stage}" has no forecast.`);
    return forecasts[outlook];
  }

  all(outlook: Outlook): Work[] {
    const { course } = this.#situation;
    const { stages, items } = this.#terms.plan;
    const written = stages.draft ? [] : items.filter((item) => item.write || item.suggestion);
    const work: Work[] = [
      ...this.#preparation[outlook].map((call) => ({ stage: "curriculum" as const, calls: [call] })),
      { stage: "blueprint", calls: this.#blueprint(outlook).calls },
      ...this.#withCaching(outlook, [
        ...written.map((item) => this.#workOn(outlook, course, item)),
        ...this.#assumedWork(outlook),
        ...this.#checks(outlook),
      ]),
    ];
    return work.filter(({ calls }) => calls.length > 0);
  }

  /** The fact check of each lesson. */
  #checks(outlook: Outlook): Work[] {
    const forecast = this.#forecast("facts", outlook);
    const { options, plan, checks } = this.#terms;
    const { draft } = plan.stages;
    if (draft && (plan.only || isPassedBy("facts", options))) return [];
    const course = this.#blueprint(outlook).course;
    const ids = new Set(checks.map(({ id }) => id));
    return course.entries
      .filter(({ id }) => draft || ids.has(id))
      .map((entry) => {
        const text = this.#textOf(outlook, course, entry);
        const price = () =>
          checkCalls(forecast, course, {
            entry,
            text,
            material: this.#material,
            guide: this.#blueprint(outlook).guides.get(entry),
          });
        return { stage: "facts", calls: once(this.#alike, [outlook, "facts", text.length], price) };
      });
  }

  /** What will be written once there is a curriculum to list it. */
  #assumedWork(outlook: Outlook): Work[] {
    const { options, plan } = this.#terms;
    const { draft, listFromFiles } = plan.stages;
    if (!draft && !(listFromFiles && options.autoApprove)) return [];

    const course = draft
      ? this.#blueprint(outlook).course
      : assumedCourse(this.#situation.course, undefined, this.#forecast("lessons", outlook));
    if (plan.only) {
      const chosen = draft ? course.entries.slice(0, lessonsAmong(plan.only).length) : [];
      return chosen.map(({ id }) => this.#workOn(outlook, course, { kind: "lesson", id }));
    }
    // Lessons that are listed from their files are written already.
    const kinds = PLANNED_KINDS.filter(
      (kind) => (draft || kind !== "lesson") && !isPassedBy(KINDS[kind].stage, options),
    );
    return kinds.flatMap((kind) => {
      const rows = { lesson: course.entries, module: course.modules, course: [{ id: kind }] }[
        KINDS[kind].per
      ];
      return rows.map(({ id }) => this.#workOn(outlook, course, { kind, id }));
    });
  }

  /** With the course that it is for, which until there is a curriculum is an assumed one. */
  #blueprint(outlook: Outlook) {
    return once(this.#blueprints, [outlook], () => {
      const { options, plan, cards } = this.#terms;
      const [model, forecast] = [
        modelOfStage(this.#terms, "blueprint"),
        this.#forecast("blueprint", outlook),
      ];
      const { draft } = plan.stages;
      const { course: today } = this.#situation;
      const course = draft ? assumedCourse(today, draft.comment, forecast) : today;
      const writes = course.entries.map(({ id }) => id);
      const due = draft
        ? cardsDue(course, { model, options, writes, asked: asksForBlueprint(plan.only) })
        : cards;
      const textOf = (entry: LessonEntry) => this.#textOf(outlook, course, entry);
      const priced = priceBlueprint(forecast, { course, due, model, material: this.#sections, textOf });
      return { ...priced, course, hasRoom: priced.cards === due.length };
    });
  }

  #workOn(outlook: Outlook, course: Course, item: Pick<PlanItem, "kind" | "id"> & Partial<PlanItem>): Work {
    const { kind, id, documentId = "", turns = 0, instruction } = item;
    const { stage } = KINDS[kind];
    const forecast = this.#forecast(stage, outlook);
    const [{ setting }, { options }, { pending }] = [course, this.#terms, this.#situation];
    const progress = this.#paid.documents.get(documentId) ?? NO_PROGRESS;
    const samePanel = pending !== undefined && isSamePanel(options, pending.options);
    const pricing: Pricing = {
      course,
      instruction,
      passagesOf: (entry) => this.#passages.of(forecast, course, entry, pricing.guideOf(entry)),
      guideOf: (entry) => entry && this.#blueprint(outlook).guides.get(entry),
      textOf: (entry) => this.#textOf(outlook, course, entry),
      writing: (prompt) => (turns > 0 ? [] : writingCalls(forecast, prompt, progress)),
      refining: (lesson) => refiningCalls(forecast, { setting, lesson, options, progress, turns, samePanel }),
      alike: (likeness, price) =>
        progress === NO_PROGRESS && turns === 0
          ? once(this.#alike, [outlook, kind, ...likeness], price)
          : price(),
    };
    return {
      stage,
      calls: KINDS[kind].price({ ...pricing, ...this.#edits(forecast, documentId, progress) }, id),
    };
  }

  #textOf(outlook: Outlook, { setting, modules }: Course, entry: LessonEntry): string {
    const forecast = this.#forecast("lessons", outlook);
    if (outlook !== "about" && this.#theirs.has(entry.id))
      return once(this.#texts, [outlook], () => forecast.standIn(OWN_LESSON[outlook]));
    const module = modules[entry.moduleIndex];
    const lesson = module && { entry, module, before: [], after: [], passages: [] };
    const write = () => (lesson ? forecast.call(lessonPrompt(setting, lesson)).answer : "");
    return once(this.#texts, [outlook, lessonLength(entry).tokens], write);
  }

  /** These calls have the same system text, for which the project's stands here. Each model's first pays to cache it. */
  #withCaching(outlook: Outlook, work: readonly Work[]): Work[] {
    const [guide] = this.#blueprint(outlook).guides.values();
    const shared = projectPrompt(this.#situation.course.setting, { modules: [], guide });
    const cached = new Set<Forecast>();
    return work.map(({ stage, calls }) => {
      const forecast = this.#forecast(stage, outlook);
      if (calls.length === 0 || cached.has(forecast)) return { stage, calls };
      cached.add(forecast);
      return { stage, calls: [forecast.caching(shared), ...calls] };
    });
  }
}

function once<Value>(known: Map<string, Value>, likeness: (string | number)[], work: () => Value): Value {
  const key = likeness.join();
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}
