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

const plan = route(
  { about: "Plan and price a run, and get the value that confirms it", body: planRequest, gives: "Plan" },
  async ({ api, slug, body: { model, ...request } }) => {
    const { token, ...quote } = await api.run.quote({ slug, model, request });
    return { confirm: token, ...quote };
  },
);

const start = route(
  { about: "Start or resume a run with a confirmed plan", body: startRequest, gives: "Started" },
  async ({ api, slug, body: { confirm, model, ...request } }) => {
    if (confirm === undefined) {
      throw new DogearError({
        kind: "needs-person",
        code: "not-confirmed",
        message: "Nothing was started, because no price was confirmed.",
        hint: "Ask for the course's plan, and send its `confirm` value with the same request.",
      });
    }
    return { result: (await api.run.start({ slug, model, request, token: confirm })).kind };
  },
);

const identify = route(
  { about: "Say which lesson is which", body: answersSchema, gives: "Answered" },
  async ({ api, slug, body }) => {
    await api.document.sayWhichIsWhich({ slug, answers: body });
    return { answered: true };
  },
);

const chooseOutline = route(
  { about: "Say which list is the outline", body: outlineChoiceSchema, gives: "Answered" },
  async ({ api, slug, body }) => {
    await api.document.chooseOutline({ slug, ...body });
    return { answered: true };
  },
);

const dismiss = route(
  { about: "Dismiss findings, or take that back", body: dismissalSchema, gives: "Findings" },
  async ({ api, slug, body }) => {
    await api.course.dismissFindings({ slug, ...body });
    return api.course.findings({ slug });
  },
);

const decide = route(
  { about: "Accept some of a suggestion's changes", body: decisionSchema, gives: "Decided" },
  async ({ api, slug, body }) => {
    await api.document.decideSuggestion({ slug, ...body });
    return { decided: true };
  },
);

const courseEvents = route(
  { about: "Follow a course", query: watching, gives: "events" },
  async ({ api, slug, query, explain }) => {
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
  },
);

const runEvents = route(
  { about: "Follow a run", query: watching, gives: "events" },
  async ({ api, slug, query, explain }) => {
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
  },
);

const resumeRun = route(
  { about: "Resume a run", body: resumeSchema, gives: "Started" },
  async ({ api, slug, body }) => {
    await api.workflow.resume({ slug, ...body });
    return { result: "started" as const };
  },
);

const answer = route(
  { about: "Answer a run's question", body: answerSchema, gives: "Answered" },
  async ({ api, slug, body }) => {
    await api.workflow.answer({ slug, ...body });
    return { answered: true };
  },
);

function stop(how: "pause" | "cancel", only: "course" | "workflow") {
  return route(
    { about: how === "pause" ? "Pause the run" : "Cancel the run", gives: "Stopped" },
    async ({ api, slug }) => ({
      stopped: await api.run[how]({ slug, only }),
    }),
  );
}

/** docs/http-api.md describes them. */
export const ROUTES: ReadonlyMap<string, Route> = new Map(
  Object.entries({
    "GET /openapi.json": route({ about: "This document", gives: "OpenApi" }, async () =>
      describeRoutes(ROUTES),
    ),
    "GET /courses": route({ about: "List the courses", query: paging, gives: "Courses" }, ({ api, query }) =>
      api.course.list(query),
    ),
    "GET /courses/:slug": route({ about: "Get a course as it stands", gives: "Course" }, ({ api, slug }) =>
      api.course.get({ slug }),
    ),
    "GET /courses/:slug/plan": plan,
    "POST /courses/:slug/plan": plan,
    "POST /courses/:slug/start": start,
    "POST /courses/:slug/resume": start,
    "POST /courses/:slug/identify": identify,
    "POST /courses/:slug/outline": chooseOutline,
    "GET /courses/:slug/findings": route(
      { about: "List the fact check's findings", gives: "Findings" },
      ({ api, slug }) => api.course.findings({ slug }),
    ),
    "POST /courses/:slug/dismiss": dismiss,
    "GET /courses/:slug/suggestions": route(
      { about: "List the waiting suggestions", gives: "Suggestions" },
      async ({ api, slug }) => ({
        suggestions: await api.document.suggestions({ slug }),
      }),
    ),
    "POST /courses/:slug/suggestions": decide,
    "GET /courses/:slug/feedback": route(
      { about: "See what is signed off", gives: "Feedback" },
      async ({ api, slug }) => ({
        documents: await api.feedback.get({ slug }),
      }),
    ),
    "GET /courses/:slug/comments": route(
      { about: "List the comments", query: threadsRequest, gives: "Threads" },
      async ({ api, slug, query }) => ({
        threads: await api.feedback.threads({ slug, ...query }),
      }),
    ),
    "GET /courses/:slug/sections": route(
      { about: "List the material's sections", gives: "Sections" },
      ({ api, slug }) => api.sections.coverage({ slug }),
    ),
    "POST /courses/:slug/sections/move": route(
      { about: "Move sections to a lesson", body: movingSchema, gives: "Warnings" },
      ({ api, slug, body }) => api.sections.move({ slug, ...body }),
    ),
    "POST /courses/:slug/pause": stop("pause", "course"),
    "POST /courses/:slug/cancel": stop("cancel", "course"),
    "GET /courses/:slug/export": route(
      { about: "Download an export", query: exportRequest, gives: "file" },
      ({ db, slug, query }) => downloadExport(db, slug, query),
    ),
    "GET /courses/:slug/export/review": route(
      { about: "See what an export would lack", query: exportRequest, gives: "ExportReview" },
      ({ api, slug, query }) => api.course.reviewExport({ slug, ...query }),
    ),
    "GET /courses/:slug/version": route(
      { about: "Download a version of a file", query: versionRequest, gives: "file" },
      ({ db, slug, query }) => downloadVersion(db, slug, query),
    ),
    "GET /courses/:slug/image": route(
      { about: "Download an image", query: imageRequest, gives: "file" },
      ({ db, slug, query }) => downloadImage(db, slug, query),
    ),
    "GET /courses/:slug/sources": route(
      { about: "List the sources", gives: "Sources" },
      async ({ api, slug }) => ({
        files: await api.material.list({ slug }),
      }),
    ),
    "GET /courses/:slug/sources/text": route(
      { about: "See what was read from a source", query: sourceRequest, gives: "SourceText" },
      ({ api, slug, query }) => api.material.source({ slug, ...query }),
    ),
    "POST /courses/:slug/sources/choose": route(
      { about: "Choose which files are material", body: choiceRequest, gives: "Warnings" },
      async ({ api, slug, body }) => ({
        warnings: await api.material.choose({ slug, ...body }),
      }),
    ),
    "POST /courses/:slug/sources/read-again": route(
      { about: "Read sources again", body: readAgainRequest, gives: "ReadAgain" },
      ({ api, slug, body }) => api.material.readAgain({ slug, ...body }),
    ),
    "POST /courses/:slug/sources/web-page": route(
      { about: "Add a web page as a source", body: pageRequest, gives: "Fetched" },
      ({ api, slug, body }) => api.material.addPage({ slug, ...body }),
    ),
    "POST /courses/:slug/sources/fetch-again": route(
      { about: "Fetch a web page again", body: sourceRequest, gives: "Fetched" },
      ({ api, slug, body }) => api.material.fetchAgain({ slug, ...body }),
    ),
    "GET /courses/:slug/events": courseEvents,
    "GET /models": route({ about: "List the models", gives: "Models" }, async ({ api }) => ({
      models: await api.model.choices(),
      stageModels: await api.model.stageChoices(),
    })),
    "GET /workflows": route(
      { about: "List the workflows that workers have loaded", gives: "Workflows" },
      async ({ api }) => ({
        workflows: await api.workflow.loaded(),
      }),
    ),
    "POST /workflows/:slug/runs": route(
      { about: "Start a run of the workflow with this name", body: startingSchema, gives: "RunStarted" },
      ({ api, slug, body }) => api.workflow.start({ workflow: slug, ...body }),
    ),
    "GET /runs": route({ about: "List workflows' runs", query: paging, gives: "Runs" }, ({ api, query }) =>
      api.workflow.list(query),
    ),
    "GET /runs/:slug": route({ about: "Get a run as it stands", gives: "Run" }, ({ api, slug }) =>
      api.workflow.get({ slug }),
    ),
    "GET /runs/:slug/conversation": route(
      { about: "Get a run's conversation", gives: "Conversation" },
      ({ api, slug }) => api.workflow.conversation({ slug }),
    ),
    "POST /runs/:slug/resume": resumeRun,
    "POST /runs/:slug/answer": answer,
    "POST /runs/:slug/send": route(
      { about: "Send an event to a run", body: sendingSchema, gives: "Receipt" },
      ({ api, slug, body }) => api.workflow.send({ slug, ...body }),
    ),
    "POST /runs/:slug/pause": stop("pause", "workflow"),
    "POST /runs/:slug/cancel": stop("cancel", "workflow"),
    "GET /runs/:slug/events": runEvents,
  }),
);
