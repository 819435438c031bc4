import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { auditRouter } from "./routers/audit.ts";
import { checkpointRouter } from "./routers/checkpoint.ts";
import { cleanupRouter } from "./routers/cleanup.ts";
import { courseRouter } from "./routers/course.ts";
import { documentRouter } from "./routers/document.ts";
import { filesRouter } from "./routers/files.ts";
import { liveRouter } from "./routers/live.ts";
import { materialRouter } from "./routers/material.ts";
import { meRouter } from "./routers/me.ts";
import { modelRouter } from "./routers/model.ts";
import { runRouter } from "./routers/run.ts";
import { settingsRouter } from "./routers/settings.ts";
import { severalRouter } from "./routers/several.ts";
import { teamRouter } from "./routers/team.ts";
import { timelineRouter } from "./routers/timeline.ts";
import { webhookRouter } from "./routers/webhook.ts";
import { workerRouter } from "./routers/worker.ts";
import { workflowRouter } from "./routers/workflow.ts";
import { knownKeys, router } from "./trpc.ts";

export const appRouter = router({
  me: meRouter,
  team: teamRouter,
  course: courseRouter,
  run: runRouter,
  workflow: workflowRouter,
  several: severalRouter,
  live: liveRouter,
  timeline: timelineRouter,
  document: documentRouter,
  files: filesRouter,
  material: materialRouter,
  checkpoint: checkpointRouter,
  cleanup: cleanupRouter,
  audit: auditRouter,
  settings: settingsRouter,
  model: modelRouter,
  worker: workerRouter,
  webhook: webhookRouter,
});
knownKeys.learn(appRouter);

export type AppRouter = typeof appRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
