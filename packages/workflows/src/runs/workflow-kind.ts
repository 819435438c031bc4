import { costOf } from "@dogear/llm";
import {
  AWAITING_EVENT,
  countWork,
  isFinal,
  latestRun,
  openQuestions,
  type Reader,
  readSpend,
} from "@dogear/state";
import type { WorkspaceKind } from "@dogear/workspaces";
import { forkWorkflow, restoreWorkflow, workflowCheckpoints } from "./history.ts";
import { readConversation } from "./outcome.ts";
import { quoteResume, type ResumeQuote } from "./quote-resume.ts";
import { resumeWorkflow } from "./steer.ts";
import { noSuchRun, runOf, WORKFLOW, type WorkflowRef } from "./workspace.ts";

/** A programmer's workflow, as the shared use cases know it: by its steps, its turns and its open questions. */
export const workflowKind = {
  name: WORKFLOW,
  noun: "run",
  workflow: undefined,
  asksWhileWorking: true,
  onlySteps: true,
  notFound: noSuchRun,

  async summary({ prisma }, ref) {
    const run = await latestRun(prisma, ref.id);
    const [work, questions, spend] = await Promise.all([
      run && countWork(prisma, run.id),
      run && openQuestions(prisma, run),
      readSpend(prisma, ref.id),
    ]);
    return {
      title: ref.slug,
      drift: undefined,
      awaitsApproval: Boolean(questions?.length),
      hasWork: run !== undefined && !isFinal(run.status),
      lessonsDone: 0,
      lessonsTotal: 0,
      steps: work?.steps ?? 0,
      turns: work?.turns ?? 0,
      secondsLeft: undefined,
      cost: costOf(spend),
    };
  },
  // A programmer's own names are shown as they are.
  names: { step: (name) => name, phase: (name) => name, documents: async () => new Map() },

  async quote({ prisma }, ref) {
    const quote = await quoteResume(prisma, ref);
    return (await whyLeftOut(prisma, ref, quote)) ?? quote;
  },
  resume: (db, ref, { actor, token }) => resumeWorkflow(db, ref, actor, { token }),

  checkpoints: ({ prisma }, ref) => workflowCheckpoints(prisma, ref),
  restore: restoreWorkflow,
  fork: forkWorkflow,

  keptConversation: readConversation,
} satisfies WorkspaceKind;

async function whyLeftOut(db: Reader, ref: WorkflowRef, { obstacle, onlyFresh }: ResumeQuote) {
  const run = await runOf(db, ref);
  if (obstacle) return obstacle.message;
  if (onlyFresh === "completed") return "It has nothing to resume.";
  if (onlyFresh === "cleaned")
    return "Its recovery state has been cleaned up, so it can only be started fresh.";
  if (run.reasonCode === "budget") return `${run.reason} Raise the budget first.`;
  if (run.reasonCode === AWAITING_EVENT) return "It is waiting for an event.";
  const asks = run.status === "waiting" && (await openQuestions(db, run)).length > 0;
  return asks ? "It is waiting for an answer." : undefined;
}
