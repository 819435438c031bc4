import { z } from "zod";

const text = z.string();
const texts = z.array(text);
const flag = z.boolean();
const count = z.number();
const time = z.date().meta({ type: "string", format: "date-time" });
const usd = z.number().nullable().describe("In dollars. Null if it is not known, or not set.");
const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape));
const oneOf = <const Word extends string>(...words: Word[]) => z.enum(words);

const status = oneOf(
  ...(["new", "queued", "running", "interrupted", "waiting", "paused"] as const),
  ...(["failed", "cancelled", "completed", "superseded"] as const),
);
const reason = z.object({ code: text, message: text });
const shape = z.object({ json: z.record(text, z.unknown()).describe("A JSON Schema."), optional: flag });
const verdict = oneOf("keep", "missing", "stale", "removed", "new", "damaged", "partial", "moved", "edited");
const piece = {
  key: text,
  id: text,
  kind: oneOf("lesson", "quiz", "project"),
  title: text,
  documentId: text,
};
const section = { id: text, path: text, heading: text, place: text };
const role = oneOf("assigned", "found", "cut", "unfit", "later");
const page = { total: count, perPage: count };
const warnings = texts;

const cost = z.object({
  ...{
    spentUsd: usd,
    savedUsd: usd,
    wastedUsd: usd,
    estimatedUsd: usd,
    unconfirmedUsd: usd,
    simulated: flag,
  },
  tokens: z.object({ input: count, cacheRead: count, cacheWrite: count, output: count }),
  byModel: listOf({ model: text, spentUsd: usd }),
});

const run = z.object({
  ...{ model: text, connection: text.optional(), simulated: flag, startedBy: text, startedAt: time },
  ...{ reason: reason.optional(), wakeAt: time.nullable(), budgetUsd: usd, priceLimitUsd: usd, cost },
});

const course = {
  ...{ slug: text, title: text, status, phase: text.nullable(), run: run.optional(), cost },
  ...{ drift: text.optional(), awaitsApproval: flag, forkedFrom: text.nullable() },
};

const pieces = listOf({
  ...{ ...piece, path: text.optional(), done: flag, verdict, flagged: flag, simulated: flag },
  state: oneOf("to-write", "writing", "retrying", "draft", "done", "failed", "unresolved"),
});

const source = {
  ...{ path: text, sent: flag, leftOut: flag, losses: texts, isEarlier: flag },
  ...{ characters: count.optional(), encoding: text.optional(), address: text.optional() },
};

const workflowRun = {
  ...{ slug: text, workflow: text, status, phase: text, steps: count, turns: count, run, cost },
  ...{ cleaned: flag, archived: flag, forkedFrom: text.nullable() },
  questions: listOf({ id: text, agent: text, question: text, details: text }),
  awaited: listOf({ name: text, agent: text, shape: shape.optional(), until: count.optional() }),
};

/**
 * What the routes promise of their answers, by the names that the OpenAPI document gives them. `route` has the compiler
 * check each against what its route returns. An answer may have further keys, which serve the dashboard.
 */
export const ANSWERS = {
  OpenApi: z.object({ openapi: text }),
  Answered: z.object({ answered: flag }),
  Decided: z.object({ decided: flag }),
  Stopped: z.object({ stopped: flag.describe("False if there was nothing to stop.") }),
  Started: z.object({ result: oneOf("started", "already-complete") }),
  Warnings: z.object({ warnings }),
  Models: z.object({
    models: listOf({ name: text, model: text, isDefault: flag }),
    stageModels: listOf({ name: text, model: text }),
  }),

  Courses: z.object({ courses: listOf({ ...course, lessonsDone: count, lessonsTotal: count }), ...page }),
  Course: z.object({
    ...{ ...course, lessons: pieces, assessments: pieces, warnings, archived: flag },
    curriculum: z.object({ exists: flag, choices: listOf({ name: text, line: count }).optional() }),
  }),
  Plan: z.object({
    confirm: text.describe("Send it with the same request to start."),
    ...{ estimateUsd: usd, budgetUsd: usd, priceLimitUsd: usd, drift: flag, complete: flag },
    model: z.object({ id: text, simulated: flag, priceKnown: flag }),
    estimate: z.object({ usd, lowUsd: usd, highUsd: usd, tokens: count, minutes: count }),
    items: listOf({ ...piece, verdict, reasons: texts, write: flag, estimateUsd: usd }),
    doubts: z.object({ questions: listOf({ key: text, id: text, title: text, open: flag }) }),
    obstacle: reason.extend({ hint: text }).optional(),
  }),
  Findings: z.object({
    findings: listOf({
      ...{ id: text, lesson: text, claim: text, why: text, fix: text, dismissedBy: text.optional() },
      kind: oneOf("contradicted", "unsupported", "doubted", "lessons", "blueprint"),
      against: z.object({ where: text, quotation: text }).optional(),
    }),
    lessons: listOf({
      ...{ id: text, open: count },
      state: oneOf("checked", "unchecked", "changed", "sources-changed", "failed", "simulated"),
    }),
  }),
  Suggestions: z.object({
    suggestions: listOf({
      ...{ suggestionId: text, lesson: text, instruction: text.optional(), summary: text },
      ...{ failed: flag, editedSince: flag },
      changes: listOf({ before: text, after: text, heading: text.optional(), line: count.optional() }),
    }),
  }),
  Feedback: z.object({
    documents: listOf({
      ...{ documentId: text, label: text, openThreads: count },
      state: oneOf("signed", "lapsed", "unsigned", "absent"),
      signOffs: listOf({ name: text, at: time, holds: flag }),
    }),
  }),
  Threads: z.object({
    threads: listOf({
      ...{ id: text, documentId: text, quote: text, resolved: flag },
      place: z.object({ kind: oneOf("passage", "question", "whole", "gone") }),
      comments: listOf({ id: text, author: text, isGuest: flag, text, createdAt: time }),
    }),
  }),
  Sections: z.object({
    sections: listOf({
      ...section,
      standing: oneOf("covered", "uncovered", "not-for-learners"),
      lessons: listOf({ id: text, role }),
    }),
    lessons: listOf({ id: text, title: text, given: listOf({ ...section, role }).nullable() }),
  }),
  ExportReview: z.object({
    ...{ complete: flag, missing: texts, flagged: texts, disputed: texts, stale: texts, simulated: texts },
    ...{ suggested: texts, notes: texts, labels: text.nullable() },
    counts: z.record(piece.kind, z.object({ done: count, total: count })),
    signOff: z.object({ begun: flag, unsigned: texts, commented: texts }),
  }),
  Sources: z.object({ files: listOf(source) }),
  SourceText: z.object({ ...source, text, figures: texts }),
  ReadAgain: z.object({ renewed: texts, unchanged: texts, warnings }),
  Fetched: z.object({ path: text, outcome: oneOf("added", "changed", "unchanged"), warnings }),

  Workflows: z.object({
    workflows: listOf({
      ...{ name: text, input: shape.optional(), events: z.record(text, shape).optional() },
      schedule: z.object({ cron: text, budgetUsd: usd.optional() }).optional(),
    }),
  }),
  RunStarted: z.object({ slug: text, result: oneOf("started", "repeat") }),
  Runs: z.object({ runs: listOf(workflowRun), ...page }),
  Run: z.object({ ...workflowRun, input: z.unknown().optional(), result: z.unknown().optional() }),
  Conversation: z.object({
    agents: listOf({
      ...{ id: text, kind: text, parent: text.nullable(), stack: texts },
      ...{ activity: z.object({ type: text }), variables: z.record(text, z.unknown()) },
    }),
    messages: listOf({ at: time, from: text, to: texts, body: z.unknown().optional(), stack: texts }),
  }),
  Receipt: z.object({ result: oneOf("delivered", "kept", "repeat"), checked: flag }),
};
