import { randomUUID } from "node:crypto";
import { type Prisma, prepared } from "@dogear/db";
import { costOf, statusOf } from "@dogear/llm";
import {
  awaitedEvents,
  type Conversation,
  conversationSchema,
  type Log,
  type NewRevision,
  openQuestions,
  type Reader,
  type RunView,
  readConversations,
  readCurrentOfKind,
  readSpend,
  revisionWrites,
  textContent,
} from "@dogear/state";
import { z } from "zod";
import type { RunReport } from "../api/dogear.ts";
import { runOf, type WorkflowRef } from "./workspace.ts";

// Steps and mailboxes are recovery state, which expires. What a run came to is kept as documents.

const resultSchema = z.object({ format: z.literal(1), result: z.unknown().optional() });
const transcriptSchema = z.object({ format: z.literal(1), conversation: conversationSchema.optional() });

export interface Outcome {
  runId: string;
  workflow: string;
  /** JSON text, or `undefined` if the workflow returned nothing. */
  resultJson: string | undefined;
  hadAgents: boolean;
}

export async function outcomeWrites(
  log: Log,
  { runId, workflow, resultJson, hadAgents }: Outcome,
): Promise<Prisma.Sql[]> {
  const [conversation] = hadAgents ? await readConversations(log.tx, runId) : [];
  const result: unknown = resultJson && JSON.parse(resultJson);
  const documents = await log.tx.$queryRaw<{ documentId: string; kind: string }[]>(prepared`
    SELECT id AS "documentId", (SELECT kind FROM revision WHERE document_id = d.id AND position = d.head) AS kind
    FROM document d WHERE workspace_id = ${log.workspaceId}::uuid`);
  const writes: Prisma.Sql[] = [];

  for (const [kind, content, isEmpty] of [
    ["result", { result }, resultJson === undefined],
    ["transcript", { conversation }, !conversation],
  ] as const) {
    const earlier = documents.find((document) => document.kind === kind);
    if (isEmpty && !earlier) continue;
    const revision: NewRevision = {
      documentId: earlier?.documentId ?? randomUUID(),
      kind,
      path: `${kind}.json`,
      attributes: {},
      content: await textContent(JSON.stringify({ format: 1, ...content })),
      origin: "model",
      author: workflow,
      provenance: { inputs: {}, notes: {} },
    };
    writes.push(...revisionWrites(log, log.nextPosition(), revision));
  }
  return writes;
}

export async function readResult(db: Reader, run: RunView): Promise<unknown> {
  return run.status === "completed" ? (await readKept(db, run, "result", resultSchema))?.result : undefined;
}

/** Undefined if the run has no agents and no variables. */
export async function readConversation(db: Reader, run: RunView): Promise<Conversation | undefined> {
  const live = run.status === "completed" ? undefined : (await readConversations(db, run.id))[0];
  // It may have completed, and been cleaned up, since `run` was read.
  const completed = live ? false : (await db.run.count({ where: { id: run.id, status: "completed" } })) > 0;
  return completed ? (await readKept(db, run, "transcript", transcriptSchema))?.conversation : live;
}

/** That of the latest run, with no agents and no messages if it has had none. */
export async function conversationOf(db: Reader, ref: WorkflowRef): Promise<Omit<Conversation, "room">> {
  const { agents = [], messages = [] } = (await readConversation(db, await runOf(db, ref))) ?? {};
  return { agents, messages };
}

async function readKept<T>(
  db: Reader,
  run: RunView,
  kind: string,
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const content = await readCurrentOfKind(db, run.workspaceId, kind);
  return content && schema.parse(JSON.parse(content.toString()));
}

/** Less than `workflowView` reads, because every call of `dogear.run` ends with this. */
export async function reportOf<Result>(
  db: Reader,
  { id, slug }: WorkflowRef,
  run: RunView,
): Promise<RunReport<Result>> {
  const [spend, questions, awaited, result] = await Promise.all([
    readSpend(db, id),
    openQuestions(db, run),
    awaitedEvents(db, run),
    readResult(db, run),
  ]);
  const { workflow, phase, reason, reasonCode } = run;
  // The latest run of a workspace is never new or superseded, and its result is what the workflow returned.
  return {
    ...{ slug, workflow, status: statusOf(run), phase, result, questions },
    awaiting: awaited.map(({ name }) => name),
    reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
    spentUsd: costOf(spend).spentUsd,
  } as RunReport<Result>;
}
