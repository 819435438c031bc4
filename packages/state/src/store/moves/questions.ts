import { DogearError } from "@dogear/errors";
import { z } from "zod";
import { audit } from "../log/audit.ts";
import { addEvent } from "../log/events.ts";
import type { Log, Reader } from "../log/log.ts";
import { readOutputs } from "../log/read-outputs.ts";
import { settleQuestion } from "../notices/run-notices.ts";
import { type Answer, readAnswers } from "../runs/answers.ts";
import { isFinal } from "../runs/legal-moves.ts";
import { latestRun, type RunView } from "../runs/read-runs.ts";
import { digest } from "../values/digest.ts";
import { APPROVAL, placeOfKey } from "../values/keys.ts";
import { enqueueRun } from "./enqueue.ts";
import { wakeRun } from "./move-run.ts";
import { refuseIfArchived } from "./retire-workspace.ts";

const askedSchema = z.object({ question: z.string(), details: z.string() });
const recordSchema = askedSchema.extend({ withdrawn: z.boolean().optional() });

export interface Question extends z.infer<typeof askedSchema> {
  /** Changes with its words, so that nobody approves what they did not read. */
  id: string;
  /** Its key in the workflow. */
  name: string;
  agent: string;
}

export function questionId({ key, fingerprint }: { key: string; fingerprint: string }): string {
  return digest([key, fingerprint]).slice(0, 12);
}

export interface Asked {
  fingerprint: string;
  question: Question;
}

/** What was last asked under each key, answered or not, unless it has been withdrawn. */
export async function readAsked(db: Reader, runId: string): Promise<Map<string, Asked>> {
  const asked = new Map<string, Asked>();
  for (const step of await readOutputs(db, runId, { containing: APPROVAL })) {
    const { agent, name, suffix } = placeOfKey(step.key);
    if (suffix) continue;
    const { withdrawn, ...words } = recordSchema.parse(step.value);
    const question = { id: questionId(step), name, agent, ...words };
    if (withdrawn) asked.delete(step.key);
    else asked.set(step.key, { fingerprint: step.fingerprint, question });
  }
  return asked;
}

/** Oldest first. */
export async function openQuestions(db: Reader, run: RunView): Promise<Question[]> {
  if (isFinal(run.status)) return [];
  const asked = await readAsked(db, run.id);
  if (asked.size === 0) return [];
  const answers = await readAnswers(db, run);
  return [...asked.values()].map(({ question }) => question).filter(({ id }) => !answers.has(id));
}

/** Of two people at once, the first one's answer stands. A waiting run is queued; a paused one stays paused. */
export async function answerQuestion(log: Log, id: string, { approved, comment }: Omit<Answer, "by">) {
  await refuseIfArchived(log);
  const run = await latestRun(log.tx, log.workspaceId);
  const asked = run && (await openQuestions(log.tx, run)).find((question) => question.id === id);
  if (!run || !asked) {
    throw new DogearError({
      kind: "conflict",
      code: "question-closed",
      message: "That question has been answered already, or has changed.",
      hint: "Look at where the run stands now.",
    });
  }
  await addEvent(log, run.id, {
    type: "answer",
    questionId: id,
    question: asked.question,
    approved,
    comment,
  });
  await audit(log, "answered", `${approved ? "Yes" : "No"} to: ${asked.question}`);
  await settleQuestion(log, run.id, asked.question);
  if (run.status !== "waiting") return;
  await wakeRun(log, run.id);
  await enqueueRun(log.tx, run.id);
}
