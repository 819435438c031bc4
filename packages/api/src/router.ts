import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { checkpointRouter } from "./routers/checkpoint.ts";
import { courseRouter } from "./routers/course.ts";
import { documentRouter } from "./routers/document.ts";
import { filesRouter } from "./routers/files.ts";
import { meRouter } from "./routers/me.ts";
import { runRouter } from "./routers/run.ts";
import { teamRouter } from "./routers/team.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  me: meRouter,
  team: teamRouter,
  course: courseRouter,
  run: runRouter,
  document: documentRouter,
  files: filesRouter,
  checkpoint: checkpointRouter,
});

export type AppRouter = typeof appRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
