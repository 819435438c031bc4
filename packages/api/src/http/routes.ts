import { answersSchema, type CourseView, movingSchema, requestSchema } from "@dogear/course";
import { applyChange } from "@dogear/course/course-change";
import { DogearError } from "@dogear/errors";
import { sendingSchema, startingSchema, type WorkflowView } from "@dogear/workflows/runs";
import { z } from "zod";
import {
  downloadExport,
  downloadImage,
  downloadVersion,
  exportRequest,
  imageRequest,
  versionRequest,
} from "../download-export.ts";
import { dismissalSchema } from "../routers/course.ts";
import { decisionSchema, outlineChoiceSchema } from "../routers/document.ts";
import { threadsRequest } from "../routers/feedback.ts";
import { choiceRequest, pageRequest, readAgainRequest, sourceRequest } from "../routers/files.ts";
import { choiceSchema } from "../routers/run.ts";
import { answerSchema, resumeSchema } from "../routers/workflow.ts";
import { eventStream } from "./event-stream.ts";
import { describeRoutes } from "./openapi.ts";
import { type Route, route } from "./route.ts";

const paging = z.object({ page: z.coerce.number().optional() });
const watching = z.object({ until: z.literal("stopped").optional() });

const planRequest = requestSchema.extend(choiceSchema.shape);
const startRequest = planRequest.extend({ confirm: z.string().optional() });

const plan = route({ body: planRequest }, async ({ api, slug, body: { model, ...request } }) => {
  const { token, ...quote } = await api.run.quote({ slug, model, request });
  return { confirm: token, ...quote };
});

const start = route({ body: startRequest }, async ({ api, slug, body: { confirm, model, ...request } }) => {
  if (confirm === undefined) {
    throw new DogearError({
      kind: "needs-person",
      code: "not-confirmed",
      message: "Nothing was started, because no price was confirmed.",
      hint: "Ask for the course's plan, and send its `confirm` value with the same request.",
    });
  }
  return { result: (await api.run.start({ slug, model, request, token: confirm })).kind };
});

const identify = route({ body: answersSchema }, async ({ api, slug, body }) => {
  await api.document.sayWhichIsWhich({ slug, answers: body });
  return { answered: true };
});

const chooseOutline = route({ body: outlineChoiceSchema }, async ({ api, slug, body }) => {
  await api.document.chooseOutline({ slug, ...body });
  return { answered: true };
});

const dismiss = route({ body: dismissalSchema }, async ({ api, slug, body }) => {
  await api.course.dismissFindings({ slug, ...body });
  return api.course.findings({ slug });
});

const decide = route({ body: decisionSchema }, async ({ api, slug, body }) => {
  await api.document.decideSuggestion({ slug, ...body });
  return { decided: true };
});

const courseEvents = route({ query: watching, gives: "events" }, async ({ api, slug, query, explain }) => {
  const updates = await api.live.course({ slug });
  return eventStream(
    {
      name: "course",
      updates,
      apply: (view: CourseView | undefined, { change }) => applyChange(view, change),
    },
    query,
    explain,
  );
});

const runEvents = route({ query: watching, gives: "events" }, async ({ api, slug, query, explain }) => {
  const updates = await api.live.workflow({ slug });
  return eventStream(
    {
      name: "run",
      updates,
      apply: (before: WorkflowView | undefined, { view, sameInput }) =>
        sameInput ? { ...view, input: before?.input } : view,
    },
    query,
    explain,
  );
});

const resumeRun = route({ body: resumeSchema }, async ({ api, slug, body }) => {
  await api.workflow.resume({ slug, ...body });
  return { result: "started" };
});

const answer = route({ body: answerSchema }, async ({ api, slug, body }) => {
  await api.workflow.answer({ slug, ...body });
  return { answered: true };
});

function stop(how: "pause" | "cancel", only: "course" | "workflow") {
  return route({}, async ({ api, slug }) => ({ stopped: await api.run[how]({ slug, only }) }));
}

/** docs/http-api.md describes them. */
export const ROUTES: ReadonlyMap<string, Route> = new Map(
  Object.entries({
    "GET /openapi.json": route({ about: "This document" }, async () => describeRoutes(ROUTES)),
    "GET /courses": route({ query: paging }, ({ api, query }) => api.course.list(query)),
    "GET /courses/:slug": route({}, ({ api, slug }) => api.course.get({ slug })),
    "GET /courses/:slug/plan": plan,
    "POST /courses/:slug/plan": plan,
    "POST /courses/:slug/start": start,
    "POST /courses/:slug/resume": start,
    "POST /courses/:slug/identify": identify,
    "POST /courses/:slug/outline": chooseOutline,
    "GET /courses/:slug/findings": route({}, ({ api, slug }) => api.course.findings({ slug })),
    "POST /courses/:slug/dismiss": dismiss,
    "GET /courses/:slug/suggestions": route({}, async ({ api, slug }) => ({
      suggestions: await api.document.suggestions({ slug }),
    })),
    "POST /courses/:slug/suggestions": decide,
    "GET /courses/:slug/feedback": route({}, async ({ api, slug }) => ({
      documents: await api.feedback.get({ slug }),
    })),
    "GET /courses/:slug/comments": route({ query: threadsRequest }, async ({ api, slug, query }) => ({
      threads: await api.feedback.threads({ slug, ...query }),
    })),
    "GET /courses/:slug/sections": route({}, ({ api, slug }) => api.sections.coverage({ slug })),
    "POST /courses/:slug/sections/move": route({ body: movingSchema }, ({ api, slug, body }) =>
      api.sections.move({ slug, ...body }),
    ),
    "POST /courses/:slug/pause": stop("pause", "course"),
    "POST /courses/:slug/cancel": stop("cancel", "course"),
    "GET /courses/:slug/export": route({ query: exportRequest, gives: "file" }, ({ db, slug, query }) =>
      downloadExport(db, slug, query),
    ),
    "GET /courses/:slug/export/review": route({ query: exportRequest }, ({ api, slug, query }) =>
      api.course.reviewExport({ slug, ...query }),
    ),
    "GET /courses/:slug/version": route({ query: versionRequest, gives: "file" }, ({ db, slug, query }) =>
      downloadVersion(db, slug, query),
    ),
    "GET /courses/:slug/image": route({ query: imageRequest, gives: "file" }, ({ db, slug, query }) =>
      downloadImage(db, slug, query),
    ),
    "GET /courses/:slug/sources": route({}, async ({ api, slug }) => ({
      files: await api.material.list({ slug }),
    })),
    "GET /courses/:slug/sources/text": route({ query: sourceRequest }, ({ api, slug, query }) =>
      api.material.source({ slug, ...query }),
    ),
    "POST /courses/:slug/sources/choose": route({ body: choiceRequest }, async ({ api, slug, body }) => ({
      warnings: await api.material.choose({ slug, ...body }),
    })),
    "POST /courses/:slug/sources/read-again": route({ body: readAgainRequest }, ({ api, slug, body }) =>
      api.material.readAgain({ slug, ...body }),
    ),
    "POST /courses/:slug/sources/web-page": route({ body: pageRequest }, ({ api, slug, body }) =>
      api.material.addPage({ slug, ...body }),
    ),
    "POST /courses/:slug/sources/fetch-again": route({ body: sourceRequest }, ({ api, slug, body }) =>
      api.material.fetchAgain({ slug, ...body }),
    ),
    "GET /courses/:slug/events": courseEvents,
    "GET /models": route({}, async ({ api }) => ({
      models: await api.model.choices(),
      stageModels: await api.model.stageChoices(),
    })),
    "GET /workflows": route({}, async ({ api }) => ({ workflows: await api.workflow.loaded() })),
    "POST /workflows/:slug/runs": route({ body: startingSchema }, ({ api, slug, body }) =>
      api.workflow.start({ workflow: slug, ...body }),
    ),
    "GET /runs": route({ query: paging }, ({ api, query }) => api.workflow.list(query)),
    "GET /runs/:slug": route({}, ({ api, slug }) => api.workflow.get({ slug })),
    "GET /runs/:slug/conversation": route({}, ({ api, slug }) => api.workflow.conversation({ slug })),
    "POST /runs/:slug/resume": resumeRun,
    "POST /runs/:slug/answer": answer,
    "POST /runs/:slug/send": route({ body: sendingSchema }, ({ api, slug, body }) =>
      api.workflow.send({ slug, ...body }),
    ),
    "POST /runs/:slug/pause": stop("pause", "workflow"),
    "POST /runs/:slug/cancel": stop("cancel", "workflow"),
    "GET /runs/:slug/events": runEvents,
  }),
);
