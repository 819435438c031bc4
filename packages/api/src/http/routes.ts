import { answersSchema, type CourseView, requestSchema } from "@dogear/course";
import { applyChange } from "@dogear/course/course-change";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { WorkflowView } from "@dogear/workflows/runs";
import { z } from "zod";
import type { appRouter } from "../router.ts";
import { choiceSchema } from "../routers/run.ts";
import { answerSchema, resumeSchema } from "../routers/workflow.ts";
import { downloadExport, downloadVersion, exportRequest } from "./download-export.ts";
import { eventStream } from "./event-stream.ts";

export interface Call {
  /** The dashboard's own procedures, so that each rule about roles and money is written once. */
  api: ReturnType<typeof appRouter.createCaller>;
  db: Database;
  slug: string;
  query: Record<string, string>;
  body: unknown;
  explain(error: unknown): unknown;
}

const paging = z.object({ page: z.coerce.number().optional() });
const watching = z.object({ until: z.literal("stopped").optional() });

// A misspelt "budgetUsd" must not be taken for no budget.
const planRequest = requestSchema.extend(choiceSchema.shape).strict();
const startRequest = planRequest.extend({ confirm: z.string().optional() });

async function plan({ api, slug, body }: Call) {
  const { model, ...request } = planRequest.parse(body);
  const { token, ...quote } = await api.run.quote({ slug, model, request });
  return { confirm: token, ...quote };
}

async function start({ api, slug, body }: Call) {
  const { confirm, model, ...request } = startRequest.parse(body);
  if (confirm === undefined) {
    throw new DogearError({
      kind: "needs-person",
      code: "not-confirmed",
      message: "Nothing was started, because no price was confirmed.",
      hint: "Ask for the course's plan, and send its `confirm` value with the same request.",
    });
  }
  return { result: (await api.run.start({ slug, model, request, token: confirm })).kind };
}

async function identify({ api, slug, body }: Call) {
  await api.document.sayWhichIsWhich({ slug, answers: answersSchema.strict().parse(body) });
  return { answered: true };
}

async function courseEvents({ api, slug, query, explain }: Call) {
  const updates = await api.live.course({ slug });
  return eventStream(
    {
      name: "course",
      updates,
      apply: (view: CourseView | undefined, { change }) => applyChange(view, change),
    },
    watching.parse(query),
    explain,
  );
}

async function runEvents({ api, slug, query, explain }: Call) {
  const updates = await api.live.workflow({ slug });
  return eventStream(
    {
      name: "run",
      updates,
      apply: (before: WorkflowView | undefined, { view, sameInput }) =>
        sameInput ? { ...view, input: before?.input } : view,
    },
    watching.parse(query),
    explain,
  );
}

async function resumeRun({ api, slug, body }: Call) {
  await api.workflow.resume({ slug, ...resumeSchema.strict().parse(body) });
  return { result: "started" };
}

async function answer({ api, slug, body }: Call) {
  await api.workflow.answer({ slug, ...answerSchema.strict().parse(body) });
  return { answered: true };
}

function stop(how: "pause" | "cancel", only: "course" | "workflow") {
  return async ({ api, slug }: Call) => ({ stopped: await api.run[how]({ slug, only }) });
}

/** Each resolves to a Response, or to a value to send as JSON. docs/http-api.md describes them. */
export const ROUTES = new Map<string, (call: Call) => Promise<unknown>>(
  Object.entries({
    "GET /courses": ({ api, query }: Call) => api.course.list(paging.parse(query)),
    "GET /courses/:slug": ({ api, slug }: Call) => api.course.get({ slug }),
    "GET /courses/:slug/plan": plan,
    "POST /courses/:slug/plan": plan,
    "POST /courses/:slug/start": start,
    "POST /courses/:slug/resume": start,
    "POST /courses/:slug/identify": identify,
    "POST /courses/:slug/pause": stop("pause", "course"),
    "POST /courses/:slug/cancel": stop("cancel", "course"),
    "GET /courses/:slug/export": ({ db, slug, query }: Call) => downloadExport(db, slug, query),
    "GET /courses/:slug/export/review": ({ api, slug, query }: Call) =>
      api.course.reviewExport({ slug, ...exportRequest.parse(query) }),
    "GET /courses/:slug/version": ({ db, slug, query }: Call) => downloadVersion(db, slug, query),
    "GET /courses/:slug/events": courseEvents,
    "GET /models": async ({ api }: Call) => ({ models: await api.model.choices() }),
    "GET /runs": ({ api, query }: Call) => api.workflow.list(paging.parse(query)),
    "GET /runs/:slug": ({ api, slug }: Call) => api.workflow.get({ slug }),
    "GET /runs/:slug/conversation": ({ api, slug }: Call) => api.workflow.conversation({ slug }),
    "POST /runs/:slug/resume": resumeRun,
    "POST /runs/:slug/answer": answer,
    "POST /runs/:slug/pause": stop("pause", "workflow"),
    "POST /runs/:slug/cancel": stop("cancel", "workflow"),
    "GET /runs/:slug/events": runEvents,
  }),
);
