import { setTimeout as sleep } from "node:timers/promises";
import { type CourseRef, createCourse, findCourse, startCourse } from "@dogear/course";
import { type Database, isDatabaseAway } from "@dogear/db";
import { codeOf } from "@dogear/errors";
import { chooseModel, type Model, readModelSettings } from "@dogear/llm";
import { latestRun, type RunView, toUsd } from "@dogear/state";
import { type CoursePlan, planCourse } from "./courses.ts";
import type { Provider } from "./provider.ts";

const ACTOR = "the simulated person";
const COURSES_AT_ONCE = 6;
const LOOK_EVERY_MS = 500;
const OPTIONS = { concurrency: 4, revisions: 0, autoApprove: true };
/** A little less than one lesson's call would reserve, so that a run stays pressed against its ceiling. */
const TIGHT_RAISE_MICROS = 120_000;
/** Once the faults are over, there is no more to learn from writing one lesson at a time. */
const LAST_RAISE_MICROS = 1_000_000;

export interface OrderedCourse {
  plan: CoursePlan;
  model: Model;
  ref: CourseRef | undefined;
  run: RunView | undefined;
  /** Each ceiling that the person set, and when they asked for it. Oldest first. */
  budgets: { micros: number; from: number }[];
  /** The reason for each stop that the person had to resume from, by round. */
  stops: Map<number, string>;
}

/** Does what a course creator would: orders courses, raises a budget that is used up, and clicks Resume. */
export class Person {
  readonly courses: OrderedCourse[] = [];
  readonly #db: Database;
  readonly #provider: Provider;
  readonly #seed: number;
  #ordering = true;

  constructor(db: Database, provider: Provider, seed: number) {
    this.#db = db;
    this.#provider = provider;
    this.#seed = seed;
  }

  get unfinished(): OrderedCourse[] {
    return this.courses.filter(({ run }) => run?.status !== "completed");
  }

  stopOrdering(): void {
    this.#ordering = false;
  }

  /** Resolves when no more courses are wanted and all are complete, or at the signal. */
  async attend(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && (this.#ordering || this.unfinished.length > 0)) {
      if (this.#ordering && this.unfinished.length < COURSES_AT_ONCE) await this.#order();
      for (const course of this.unfinished) {
        await this.#lookAt(course).catch((error: unknown) => {
          if (!isDatabaseAway(error) && codeOf(error) !== "already-running") throw error;
        });
      }
      await sleep(LOOK_EVERY_MS);
    }
  }

  async #order(): Promise<void> {
    const plan = planCourse(this.#seed, this.courses.length + 1);
    const model = await chooseModel(readModelSettings(this.#provider.env(plan.protocol)));
    this.courses.push({ plan, model, ref: undefined, run: undefined, budgets: [], stops: new Map() });
  }

  /** Safe to repeat: the answer to any of these commits may be lost. */
  async #lookAt(course: OrderedCourse): Promise<void> {
    const db = this.#db;
    const { slug, files, budgetMicros } = course.plan;
    course.ref ??=
      (await findCourse(db.prisma, slug)) ?? (await createCourse(db, ACTOR, { name: slug, folder: files }));
    const run = await latestRun(db.prisma, course.ref.id);
    course.run = run;
    if (!run) return this.#start(course, course.ref, budgetMicros);
    const needsPerson = run.status === "waiting" && (!run.wakeAt || run.reasonCode === "budget");
    if (run.status !== "failed" && !needsPerson) return;

    course.stops.set(run.round, `${run.status}: ${run.reasonCode}`);
    const raise = this.#ordering ? TIGHT_RAISE_MICROS : LAST_RAISE_MICROS;
    const budget = run.budgetMicros && run.budgetMicros + (run.reasonCode === "budget" ? raise : 0);
    return this.#start(course, course.ref, budget);
  }

  async #start(course: OrderedCourse, ref: CourseRef, budgetMicros: number | null): Promise<void> {
    if (budgetMicros !== null && budgetMicros !== course.run?.budgetMicros) {
      // An earlier try at the same amount did not land, and so was never in force.
      const earlier = course.budgets.filter(({ micros }) => micros < budgetMicros);
      course.budgets = [...earlier, { micros: budgetMicros, from: Date.now() }];
    }
    // A budget is sized to the lessons, and a blueprint's call would set most of it aside.
    const options = { ...OPTIONS, blueprint: budgetMicros === null };
    const request = { options, budgetUsd: budgetMicros && toUsd(budgetMicros) };
    await startCourse(this.#db, ref, { actor: ACTOR, model: course.model, request });
  }
}
