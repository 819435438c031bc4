import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { router } from "../trpc.ts";
import { auditRouter, settingsRouter, workerRouter } from "./admin.ts";
import { cleanupRouter } from "./cleanup.ts";
import { courseRouter } from "./course.ts";
import { documentRouter } from "./document.ts";
import { feedbackRouter } from "./feedback.ts";
import { filesRouter, materialRouter } from "./files.ts";
import { checkpointRouter, timelineRouter } from "./history.ts";
import { inboxRouter } from "./inbox.ts";
import { liveRouter } from "./live.ts";
import { modelRouter } from "./model.ts";
import { previewRouter, shareRouter } from "./preview.ts";
import { runRouter, severalRouter } from "./run.ts";
import { sectionsRouter } from "./sections.ts";
import { meRouter, teamRouter } from "./team.ts";
import { webhookRouter } from "./webhook.ts";
import { workflowRouter } from "./workflow.ts";

export const appRouter = router({
  me: meRouter,
  inbox: inboxRouter,
  team: teamRouter,
  course: courseRouter,
  run: runRouter,
  workflow: workflowRouter,
  several: severalRouter,
  live: liveRouter,
  timeline: timelineRouter,
  document: documentRouter,
  feedback: feedbackRouter,
  files: filesRouter,
  material: materialRouter,
  sections: sectionsRouter,
  preview: previewRouter,
  share: shareRouter,
  checkpoint: checkpointRouter,
  cleanup: cleanupRouter,
  audit: auditRouter,
  settings: settingsRouter,
  model: modelRouter,
  worker: workerRouter,
  webhook: webhookRouter,
});

export type AppRouter = typeof appRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
