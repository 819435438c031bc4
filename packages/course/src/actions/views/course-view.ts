import type { Database } from "@dogear/db";
import type { OutlineChoice } from "@dogear/formats/curriculum";
import {
  type Cost,
  costOf,
  describeRun,
  isSimulated,
  type Model,
  type ShownRun,
  type ShownStatus,
  statusOf,
} from "@dogear/llm";
import { liveWorkers, readFacts, readSpend, type WorkerView, type WorkspaceFacts } from "@dogear/state";
import { THIS_HOST } from "../../files/linked/link.ts";
import { missingTexts, type RemovedLesson, removedLessons } from "../../identity/old-texts.ts";
import { beyondModel, cardsOf } from "../../model/blueprint.ts";
import { isFile, isSimulatedText, isWritten, ofKind } from "../../model/documents.ts";
import { checksIn, stateOfCheck } from "../../model/findings.ts";
import { sourcesDigest } from "../../model/inputs.ts";
import type { CourseRef } from "../../model/load-course.ts";
import type { InputKind } from "../../model/load-input.ts";
import { choicesSchema, DEFAULT_OPTIONS, orderOf } from "../../model/order.ts";
import { tiedInputs } from "../../model/unresolved.ts";
import { describeDrift } from "../../plan/explain-changes.ts";
import { loadSituation } from "../../plan/load-situation.ts";
import { makePlan } from "../../plan/make-plan.ts";
import type { Plan, Situation, Stages } from "../../plan/plan.ts";
import { blueprintPlace } from "../../plan/plan-blueprint.ts";
import { type PieceView, pieceView } from "./piece-view.ts";
import { inputPlace } from "./places.ts";
import { secondsLeft } from "./time-left.ts";

export interface InputView {
  documentId: string;
  exists: boolean;
  /** It was deleted, emptied or spoiled. Nothing starts until it is mended. */
  trouble: string | undefined;
  /** Where the trouble is that several lists could be the outline: those lists. */
  choices: OutlineChoice[] | undefined;
  hasLastGood: boolean;
}

export interface CourseView extends WorkspaceFacts {
  slug: string;
  title: string;
  status: ShownStatus;
  phase: string | null;
  modules: number;
  moduleList: { id: string; title: string }[];
  lessons: (PieceView & { moduleIndex: number })[];
  /** The quizzes, each with its module's id, and then the final project. */
  assessments: PieceView[];
  removed: RemovedLesson[];
  brief: InputView;
  curriculum: InputView;
  /** `beyond` is a model that could not finish it. */
  blueprint: Pick<InputView, "documentId" | "exists" | "trouble"> & {
    cards: number;
    beyond: string | undefined;
  };
  /** A drafted curriculum is waiting for a yes. */
  awaitsApproval: boolean;
  /** What a person must add to the brief before a curriculum can be drafted. */
  questions: Stages["questions"];
  /** In a sentence, if anything has changed that a person must decide on before a resume. */
  drift: string | undefined;
  /** A resume would have something to write or to ask. */
  hasWork: boolean;
  /** How many files still have their old numbers in their names. A resume renames them, free. */
  renumbered: number;
  /** The unfinished run has a review panel, or some lesson has a transcript. */
  hasPanel: boolean;
  /** The unfinished run makes no call but for lessons. */
  onlyLessons: boolean;
  /** How many lessons have had their facts checked, as they now stand. */
  factsChecked: number;
  /** Rises with each change to its comments and sign-offs. */
  feedbackVersion: number;
  /** The model is reasoning in every call that is under way, so no words are coming yet. */
  thinking: boolean;
  /** While it runs, once something has finished to judge its pace by. */
  secondsLeft: number | undefined;
  /** Of all its runs. */
  cost: Cost;
  run: ShownRun | undefined;
  folders: { host: string; path: string; onThisMachine: boolean }[];
  warnings: string[];
}

export async function courseView(
  db: Database,
  ref: CourseRef,
  configured: Pick<Model, "provider">,
  workers?: WorkerView[],
): Promise<CourseView> {
  const situation = await loadSituation(db.prisma, ref, { check: false });
  const { course, run, pending } = situation;
  const spend = await readSpend(db.prisma, ref.id);
  const links = await db.prisma.linkedFolder.findMany({
    where: { workspaceId: ref.id },
    orderBy: { id: "asc" },
  });
  const feedback = await db.prisma.workspace.findUnique({
    where: { id: ref.id },
    select: { feedbackVersion: true },
  });

  const realModel =
    !pending?.model.chosen && [configured, pending?.model].some((model) => model && !isSimulated(model));
  const plan = makePlan(situation, { choices: choicesSchema.parse({}), options: DEFAULT_OPTIONS, realModel });
  const oldTexts = await missingTexts(db.prisma, plan.items);
  const pieces = plan.items
    .filter(({ verdict }) => verdict !== "removed")
    .map((item) => pieceView(situation, item, oldTexts.has(item.documentId)));
  const { stages } = plan;
  const input = (kind: InputKind): InputView => ({
    documentId: inputPlace(course, kind).documentId,
    exists: isWritten(course[kind].head),
    trouble: course[kind].trouble,
    choices: course[kind].choices,
    hasLastGood: course[kind].good !== undefined,
  });

  return {
    slug: course.slug,
    title: course.setting.title,
    ...(await readFacts(db.prisma, ref.id)),
    status: statusOf(run),
    phase: run?.phase ?? null,
    modules: course.modules.length,
    moduleList: course.modules.map(({ id, title }) => ({ id, title })),
    lessons: course.entries.flatMap(({ moduleIndex }, index) =>
      pieces.slice(index, index + 1).map((piece) => ({ ...piece, moduleIndex })),
    ),
    assessments: pieces.filter(({ kind }) => kind !== "lesson"),
    removed: await removedLessons(db.prisma, course, plan.items),
    brief: input("brief"),
    curriculum: input("curriculum"),
    blueprint: {
      documentId: blueprintPlace(course).documentId,
      exists: isWritten(course.blueprint.head),
      trouble: course.blueprint.trouble,
      cards: cardsOf(course).size,
      beyond: beyondModel(course),
    },
    awaitsApproval: stages.awaitsApproval,
    questions: stages.questions,
    drift: describeDrift(plan),
    hasWork:
      pending !== undefined ||
      course.entries.length === 0 ||
      stages.awaitsApproval ||
      plan.drift ||
      plan.items.some(({ write }) => write),
    renumbered: plan.items.filter(({ verdict }) => verdict === "moved").length,
    onlyLessons: pending?.options.onlyLessons === true,
    factsChecked: countChecked(situation, plan),
    feedbackVersion: feedback?.feedbackVersion ?? 0,
    thinking: isThinking(situation),
    hasPanel:
      pending?.options.review === true || pieces.some(({ transcriptId }) => transcriptId !== undefined),
    secondsLeft: secondsLeft(situation, pieces),
    cost: costOf(spend),
    run: run && describeRun(run, orderOf(run).model, spend, workers ?? (await liveWorkers(db.prisma))),
    folders: links.map(({ host, path }) => ({ host, path, onThisMachine: host === THIS_HOST })),
    warnings: warningsOf(situation, plan, realModel),
  };
}

function countChecked({ course, unaffectedChecks }: Situation, { items }: Plan): number {
  const [checks, sources] = [checksIn(course.documents), sourcesDigest(course)];
  return items.filter(({ documentId, head, verdict }) => {
    const today = { text: head?.provenance.notes.text, sources };
    return (
      verdict !== "removed" && stateOfCheck(checks.get(documentId), today, unaffectedChecks) === "checked"
    );
  }).length;
}

function isThinking({ run, activity }: Situation): boolean {
  const open = [...activity.values()].filter(({ latest }) => latest.outcome === "open");
  return statusOf(run) === "running" && open.length > 0 && open.every(({ thinking }) => thinking);
}

function warningsOf({ course, broken }: Situation, plan: Plan, realModel: boolean): string[] {
  const { brief, curriculum, documents } = course;
  const beyond = beyondModel(course);
  const byDemo = [brief.head, curriculum.head].filter(
    (head) => realModel && isWritten(head) && isSimulatedText(head),
  );
  return [
    ...[brief.trouble, curriculum.trouble, course.blueprint.trouble].filter(
      (trouble) => trouble !== undefined,
    ),
    ...(beyond
      ? [
          `${beyond} could not draw the blueprint, so its lessons are written without one, and may not fit together. ` +
            "To try again with a larger context or another model, use the blueprint's page or `--only blueprint`.",
        ]
      : []),
    ...(curriculum.good?.parsed.warnings ?? []),
    ...plan.items.flatMap(
      ({ documentId, verdict }) => (verdict !== "removed" && broken.get(documentId)) || [],
    ),
    ...tiedInputs(documents).map(
      ({ kind, paths }) => `More than one file could be the ${kind}: ${paths.join(", ")}.`,
    ),
    ...plan.items
      .filter((item) => item.unresolved && item.kind === "lesson")
      .map((item) => `Lesson ${item.id} is unresolved. ${item.reasons[0]}`),
    ...ofKind(documents, "source")
      .filter(isFile)
      .flatMap(({ attributes }) => attributes.warning ?? []),
    ...byDemo.map(
      (head) =>
        `${head?.path} holds simulated text from the demo model. Edit it before a real model writes from it.`,
    ),
  ];
}
