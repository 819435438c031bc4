import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { describeBudgetAfterRestore, isHeld, listCheckpoints, requireCheckpoint } from "@dogear/state";
import {
  answerWorkflow,
  conversationOf,
  runOf,
  type WorkflowRef,
  workflowKind,
  workflowView,
} from "@dogear/workflows/runs";
import { ACTOR } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { checkpointName, command, table, time } from "../terminal/words.ts";
import { describeAgents, describeWorkflow, nextForWorkflow } from "../workflow/describe.ts";
import type { ApproveFlags, OpenWorkspace, Shown, Standing } from "./open-workspace.ts";

export function runInTerminal(out: Output, db: Database, ref: WorkflowRef): OpenWorkspace {
  return {
    ...{ db, kind: workflowKind, ref, name: ref.slug },
    standing: ({ fork } = {}) => standing(db, fork ?? ref),
    listCheckpoints: () => checkpoints(db, ref),
    previewRestore: (number) => previewRestore(db, ref, number),
    approve: (flags) => answer(out, db, ref, flags),
    prepareToVerify: async () => "It does those steps again.",
  };
}

async function standing(db: Database, ref: WorkflowRef): Promise<Standing> {
  const view = await workflowView(db.prisma, ref);
  const { agents, messages } = await conversationOf(db.prisma, ref);
  const json = { ...view, agents, messages };
  return {
    lines: describeWorkflow(view),
    details: describeAgents(agents),
    next: nextForWorkflow(view),
    json,
  };
}

async function checkpoints(db: Database, ref: WorkflowRef): Promise<Shown> {
  const all = await listCheckpoints(db.prisma, ref.id);
  const rows = all.map((each) => [String(each.number), checkpointName(each), time(each.createdAt)]);
  const lines =
    rows.length === 0
      ? ["There are no checkpoints: those of turns and moves go when a run is cleaned up."]
      : table([["N", "CHECKPOINT", "TAKEN"], ...rows]);
  return { lines, json: all.map(({ runId: _, position: __, ...checkpoint }) => checkpoint) };
}

async function previewRestore(db: Database, ref: WorkflowRef, number: number): Promise<Shown> {
  const checkpoint = await requireCheckpoint(db.prisma, ref.id, number);
  const { label, name, createdAt } = checkpoint;
  const budgetNote = await describeBudgetAfterRestore(db.prisma, ref.id, checkpoint);
  const lines = [
    `Checkpoint ${number} (${name ?? label}), taken ${time(createdAt)}.`,
    "A resume then does every later step again. What those steps did outside Dogear is not undone.",
    ...(budgetNote ? [budgetNote] : []),
    ...(isHeld(await runOf(db.prisma, ref)) ? ["The run is stopped first."] : []),
  ];
  return { lines, json: { number, label, budgetNote } };
}

async function answer(
  out: Output,
  db: Database,
  ref: WorkflowRef,
  { question: which, decline, comment }: ApproveFlags,
): Promise<undefined> {
  const { questions } = await workflowView(db.prisma, ref);
  const [asked, another] = questions.filter(
    ({ id, name }) => which === undefined || [id, name].includes(which),
  );
  if (!asked) {
    throw badInput(
      "nothing-to-approve",
      `${ref.slug} is not waiting for an answer${which === undefined ? "" : ` to "${which}"`}.`,
      `See where it stands: ${command("status", ref.slug)}`,
    );
  }
  if (another) {
    throw badInput(
      "which-question",
      `${ref.slug} has several questions:\n${questions.map(({ id, question }) => `  ${id}  ${question}`).join("\n")}`,
      `Name one: ${command("approve", ref.slug, "--question", asked.id)}`,
    );
  }
  await answerWorkflow(db, ref, ACTOR, asked.id, { approved: !decline, comment });
  out.say(`${decline ? "Declined" : "Approved"}: ${asked.question}`);
}
