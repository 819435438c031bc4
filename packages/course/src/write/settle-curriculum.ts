import { renderCurriculum } from "@dogear/formats/curriculum";
import { INPUT_PATHS } from "@dogear/formats/recognise";
import { isSimulated } from "@dogear/llm";
import { digest, type Log, StepFailed } from "@dogear/state";
import { idFor, isByPerson, isWritten, written } from "../model/documents.ts";
import { briefInputs, sourcesDigest } from "../model/inputs.ts";
import { type Course, loadCourse } from "../model/load-course.ts";
import type { Order, Task } from "../model/order.ts";
import { choicesSchema } from "../model/order.ts";
import { asksForBlueprint } from "../model/stages.ts";
import { acceptPlan } from "../plan/accept-plan.ts";
import { loadSituation } from "../plan/load-situation.ts";
import { makePlan } from "../plan/make-plan.ts";
import { curriculumPrompt } from "../prompts/curriculum.ts";
import { drawBlueprint } from "./draw-blueprint.ts";
import { type Job, readText } from "./job.ts";
import type { Sources } from "./sources.ts";

/** Gets the course an approved curriculum, and says what there is to write from it. */
export async function settleCurriculum(
  job: Job,
  course: Course,
  sources: Sources,
): Promise<{ course: Course; tasks: Task[] }> {
  const { ctx, order } = job;
  if (order.tasks) return { course, tasks: order.tasks };
  const drafted = order.draft && (await draftCurriculum(job, order.draft, course, sources));

  // An approval resumes the run with the tasks pinned, so it never comes back to this line.
  const approved =
    order.options.autoApprove &&
    (await ctx.transaction("approve", order.position, (log) => approve(log, course, order)));
  if (!approved && asksForBlueprint(order.only)) {
    const outlined = drafted ? await ctx.query((db) => loadCourse(db, course, drafted.position)) : course;
    await drawBlueprint(job.forStage("blueprint"), outlined, []);
  }
  if (!approved) return ctx.waitForPerson("The curriculum is ready, and waiting for approval.");
  const { position, tasks } = approved;
  return { course: await ctx.query((db) => loadCourse(db, course, position)), tasks };
}

async function draftCurriculum(
  { ctx }: Job,
  draft: NonNullable<Order["draft"]>,
  course: Course,
  sources: Sources,
) {
  const { head } = course.curriculum;
  const spec = {
    id: head?.documentId ?? idFor(course.id, ["curriculum"]),
    kind: "curriculum",
    label: "The curriculum",
    path: head?.path ?? INPUT_PATHS.curriculum,
    attributes: {},
    base: draft.base,
    inputs: {
      ...briefInputs(course.setting),
      sources: sourcesDigest(course),
      comment: digest(draft.comment),
    },
  };
  return ctx.document(spec, async (ctx) => {
    const { comment } = draft;
    const previous =
      comment !== undefined && isWritten(head) ? { yaml: await readText(ctx, head), comment } : undefined;
    const modules = previous ? [] : course.modules;
    const { value, model } = await sources.ask(ctx, "draft", (material) =>
      curriculumPrompt(course.setting, { material, previous, modules }),
    );
    const title = givenTitle(course) ?? value.title;
    return written("yaml", { value: renderCurriculum({ ...value, title }), model }, { drafted: "yes" });
  });
}

/** The model names a course only where nobody else has. An earlier draft's title is the model's own to change. */
function givenTitle({ brief, curriculum: { good } }: Course): string | undefined {
  return (good && isByPerson(good.revision) ? good.parsed.title : undefined) ?? brief.good?.parsed.title;
}

/** Null where only a person can say whether a text that the course has belongs under a new title. */
async function approve(log: Log, ref: Course, { options, model, only }: Order) {
  const situation = await loadSituation(log.tx, ref, { check: false });
  const { trouble } = situation.course.curriculum;
  if (trouble) throw new StepFailed({ code: "unusable-curriculum", message: trouble });
  const plan = makePlan(situation, {
    choices: choicesSchema.parse({}),
    options,
    realModel: !isSimulated(model),
  });
  if (plan.doubts.questions.some(({ open }) => open)) return null;
  // The lessons were chosen by their numbers before there was a curriculum, which may turn out not to have them.
  if (only && !plan.only) return null;
  const { tasks } = await acceptPlan(log, situation, plan);
  return { position: log.position, tasks };
}
