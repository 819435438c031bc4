import { requestSchema } from "@dogear/course";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { z } from "zod";
import type { appRouter } from "../router.ts";
import { downloadExport, exportRequest } from "./download-export.ts";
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
const planRequest = requestSchema.strict();
const startRequest = planRequest.extend({ confirm: z.string().optional() });

async function plan({ api, slug, body }: Call) {
  const { token, ...quote } = await api.run.quote({ slug, request: planRequest.parse(body) });
  return { confirm: token, ...quote };
}

async function start({ api, slug, body }: Call) {
  const { confirm, ...request } = startRequest.parse(body);
  if (confirm === undefined) {
    throw new DogearError({
      kind: "needs-person",
      code: "not-confirmed",
      message: "Nothing was started, because no price was confirmed.",
      hint: "Ask for the course's plan, and send its `confirm` value with the same request.",
    });
  }
  return { result: (await api.run.start({ slug, request, token: confirm })).kind };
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
    "POST /courses/:slug/pause": async ({ api, slug }: Call) => ({ stopped: await api.run.pause({ slug }) }),
    "POST /courses/:slug/cancel": async ({ api, slug }: Call) => ({
      stopped: await api.run.cancel({ slug }),
    }),
    "GET /courses/:slug/export": ({ db, slug, query }: Call) => downloadExport(db, slug, query),
    "GET /courses/:slug/export/review": ({ api, slug, query }: Call) =>
      api.course.reviewExport({ slug, ...exportRequest.parse(query) }),
    "GET /courses/:slug/events": async ({ api, slug, query, explain }: Call) =>
      eventStream(await api.live.course({ slug }), watching.parse(query), explain),
  }),
);
