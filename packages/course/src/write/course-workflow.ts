import { list } from "@dogear/basics";
import { onceFor } from "@dogear/formats/text";
import type { Model, Models } from "@dogear/llm";
import { defineWorkflow, type ExpectedDocument, type RunContext, type Workflow } from "@dogear/state";
import { KINDS, labelOf } from "../kinds/table.ts";
import { followLessons, hasTranscripts } from "../kinds/transcript.ts";
import { beyondModel } from "../model/blueprint.ts";
import { COURSE, loadCourse } from "../model/load-course.ts";
import { modelOfStage, type Order, orderSchema } from "../model/order.ts";
import {
  asksForBlueprint,
  isPassedBy,
  lessonsAmong,
  PARTLY_WRITTEN,
  PHASES,
  type Phase,
  STAGES,
} from "../model/stages.ts";
import { writeContents } from "../model/write-contents.ts";
import { fromScratch } from "../plan/plan-blueprint.ts";
import { checkFacts } from "./check-facts.ts";
import { completeBrief } from "./complete-brief.ts";
import { drawBlueprint } from "./draw-blueprint.ts";
import type { Job } from "./job.ts";
import { gatherMeanwhile } from "./lessons-to-check.ts";
import { settleCurriculum } from "./settle-curriculum.ts";
import { Sources } from "./sources.ts";
import { finishedLessons, type Progress, writeDocuments, writeSuggestions } from "./write-documents.ts";

export function courseWorkflow(models: Models): Workflow {
  return defineWorkflow({
    name: COURSE,
    input: orderSchema,
    phases: PHASES,
    run: (ctx, order) => writeCourse(ctx, order, jobsFor(ctx, order, models)),
  });
}

/** What each stage does, after it has written the planned documents that are its own, and what that changes. */
const WORK: Record<Phase, (job: Job, progress: Progress) => Promise<Partial<Progress>>> = {
  // The sources were sorted by kind, and their text taken, as they came in: the price depends on it.
  sources: async () => ({}),
  brief: async (job, { course, sources }) => ({ course: await completeBrief(job, course, sources) }),
  curriculum: (job, { course, sources }) => settleCurriculum(job, course, sources),
  async blueprint(job, progress) {
    const course = await drawBlueprint(job, progress.course, fromScratch(progress.tasks));
    const { only = [], stopsShort } = job.order;
    if (!stopsShort || !asksForBlueprint(only) || progress.tasks.length > 0) return { course };
    const outcome = beyondModel(course)
      ? "The model could not draw the blueprint"
      : "The blueprint is ready to read";
    return job.ctx.waitForPerson(`${outcome}. Resume to write the course.`, PARTLY_WRITTEN);
  },
  async lessons(job, progress) {
    const [{ ctx, order }, { course }] = [job, progress];
    await writeSuggestions(job, progress);
    // A lesson with a new title takes its new path only now, with its text.
    if (order.options.review || hasTranscripts(course))
      await ctx.transaction("transcripts", order.position, followLessons);
    return { toCheck: gatherMeanwhile(job.forStage("facts"), progress) };
  },
  async assessments({ ctx, order }, { course }) {
    await ctx.transaction("outline", order.position, (log) => writeContents(log, course));
    return {};
  },
  async facts(job, progress) {
    await checkFacts(job, progress);
    return {};
  },
  // The engine checks the documents that the workflow returns.
  verify: async () => ({}),
};

function isChecksAlone({ only, checks }: Order): boolean {
  return only?.length === 0 && checks.length > 0;
}

function phasesOf(order: Order): Phase[] {
  const suggesting: Phase[] = order.suggestions?.length ? ["lessons"] : [];
  if (isChecksAlone(order)) return [...suggesting, "facts", "verify"];
  // It is to change nothing, not even the course's contents.
  if (order.only?.length === 0) return ["lessons", "verify"];
  const asked: Partial<Record<Phase, boolean>> = {
    facts: order.checks.length > 0,
    blueprint: asksForBlueprint(order.only),
  };
  return PHASES.filter((phase) => !isPassedBy(phase, order.options) || asked[phase]);
}

/** Each stage sees an order whose model is its own. Stages with the same model share what is learnt of its limits. */
function jobsFor(ctx: RunContext, order: Order, models: Models): (phase: Phase) => Job {
  const jobWith = onceFor(
    (model: Model): Job => ({ ctx, order: { ...order, model }, llm: models.use(model), forStage }),
  );
  const forStage = (phase: Phase): Job => jobWith(modelOfStage(order, phase));
  return forStage;
}

function describeRest(order: Order): string {
  if (isChecksAlone(order)) return "Only a fact check was asked for. Resume to write the rest of the course.";
  const only = lessonsAmong(order.only ?? []);
  const bought =
    only.length > 0 ? `${only.length === 1 ? "lesson" : "lessons"} ${list(only)}` : "the suggested changes";
  return `Only ${bought} ${only.length === 1 ? "was" : "were"} asked for. Resume to write the rest of the course.`;
}

async function writeCourse(
  ctx: RunContext,
  order: Order,
  jobOf: (phase: Phase) => Job,
): Promise<ExpectedDocument[]> {
  const course = await ctx.query(async (db) =>
    loadCourse(db, await db.workspace.findUniqueOrThrow({ where: { id: ctx.workspaceId } }), order.position),
  );
  const progress: Progress = {
    course,
    sources: new Sources(jobOf("curriculum"), course),
    tasks: [],
    written: new Map(),
  };

  for (const phase of phasesOf(order)) {
    await ctx.enter(phase);
    const job = jobOf(phase);
    const milestone = STAGES[phase].milestone?.name;
    const tasks = progress.tasks.filter(({ kind }) => KINDS[kind].stage === phase);
    for (const revision of await writeDocuments(job, progress, tasks, milestone))
      progress.written.set(revision.documentId, revision);
    Object.assign(progress, await WORK[phase](job, progress));
    if (milestone && tasks.length === 0) await ctx.milestone(milestone);
    if (order.stopsShort && phase === (isChecksAlone(order) ? "facts" : "lessons"))
      await ctx.waitForPerson(describeRest(order), PARTLY_WRITTEN);
  }

  const lessons = finishedLessons(progress).map(({ id, revision }) => ({
    kind: "lesson" as const,
    id,
    ...revision,
  }));
  return [...lessons, ...progress.tasks.filter(({ kind }) => kind !== "lesson")].map((each) => ({
    id: each.documentId,
    label: labelOf(each),
  }));
}
