import { hostname } from "node:os";
import { courseKind, courseWorkflow, followCourse } from "@dogear/course";
import { type Database, explainDatabaseError, isDatabaseAway, isDiskFull, secretSetting } from "@dogear/db";
import { CONNECTION_SERVICES, ModelMenu, openModels, readModelSettings } from "@dogear/llm";
import { createLogger, type Logger, logLevel } from "@dogear/log";
import { defaultRetentionDays, moveCheckpointsKept, runsPerWorker } from "@dogear/state";
import { Keeper } from "@dogear/state/keeper";
import { mailSettings } from "@dogear/state/mail";
import { allowedWebhookTargets } from "@dogear/state/webhooks";
import { startWorker, type WorkerEvent } from "@dogear/state/worker";
import { makeDurable, servingOf, type Workflow } from "@dogear/workflows/runner";
import { workflowKind } from "@dogear/workflows/runs";
import { cleanupSchedule, Kinds } from "@dogear/workspaces";
import { startTelling } from "./start-telling.ts";

export { checkWorkerSettings };

export interface CourseWorker {
  name: string;
  /** The model providers that it has the settings for. */
  services: string[];
  /** Hands its runs on, with their drafts saved in full. */
  stop(): Promise<void>;
}

/** While the database is away every sweep fails. One line in this long says as much. */
const REPEAT_AFTER_MS = 10_000;

/** Runs whatever is queued, due or interrupted, and copies courses out to their folders on this machine. */
export async function startCourseWorker(
  db: Database,
  { quiet, workflows = [] }: { quiet: boolean; workflows?: readonly Workflow[] },
): Promise<CourseWorker> {
  checkWorkerSettings();
  const name = `the worker on ${hostname()} (process ${process.pid})`;
  const logger = createLogger("worker", { level: quiet ? "warn" : "info" });
  const settings = readModelSettings();
  const models = openModels(settings, db.prisma);
  const { offers, schedules } = servingOf(db, workflows, new ModelMenu(settings, "terminal"));
  const following = new Map<string, () => Promise<void>>();
  let logging = Promise.resolve();
  let lastAwayAt = Number.NEGATIVE_INFINITY;

  function onError(error: unknown): void {
    if (!isDatabaseAway(error)) {
      logger.error({ err: error }, "unexpected error");
    } else if (performance.now() - lastAwayAt > REPEAT_AFTER_MS) {
      lastAwayAt = performance.now();
      const cause = isDiskFull(explainDatabaseError(error, db.url)) ? "'s disk is full" : " is away";
      logger.warn(`the database${cause}; finished work is kept until it can be saved`);
    }
  }

  function onRunEvent(event: RunEvent): void {
    const { runId, epoch, workspaceId } = event.lease;
    const key = `${runId}/${epoch}`;
    logging = logging.then(() => logRun(db, logger, event));
    if (event.type === "claimed") {
      following.set(
        key,
        followCourse(db, workspaceId, name, (warning) => logger.warn({ runId }, warning)),
      );
    } else {
      void following
        .get(key)?.()
        .then(() => following.delete(key));
    }
  }

  const keeper = new Keeper(db, { warn: (line) => logger.warn(line) });
  const worker = await startWorker({
    db,
    keeper,
    name,
    workflows: [courseWorkflow(models), ...workflows.map((workflow) => makeDurable(workflow, models))],
    services: models.services,
    family: CONNECTION_SERVICES,
    offers,
    schedules: [...schedules, cleanupSchedule(db, new Kinds([courseKind, workflowKind]))],
    onEvent: (event) => (event.type === "error" ? onError(event.error) : onRunEvent(event)),
  });
  const sender = await startTelling(db, logger, onError).catch(async (error: unknown) => {
    await worker.stop();
    throw error;
  });
  return {
    name,
    services: models.services,
    async stop() {
      await Promise.all([worker.stop(), sender.stop()]);
      keeper.close();
      await Promise.all([logging, ...[...following.values()].map((stop) => stop())]);
    },
  };
}

/** Throws for the first that is bad. Some are otherwise read only in the middle of a run, or of a cleanup. */
function checkWorkerSettings(): void {
  for (const read of [
    logLevel,
    moveCheckpointsKept,
    runsPerWorker,
    defaultRetentionDays,
    allowedWebhookTargets,
    secretSetting,
    mailSettings,
  ])
    read();
}

type RunEvent = Exclude<WorkerEvent, { type: "error" }>;

/** Never rejects. Of a reason it gives only the code, because the message may quote a model. */
async function logRun(db: Database, logger: Logger, event: RunEvent): Promise<void> {
  const { runId, epoch } = event.lease;
  const select = { status: true, phase: true, reasonCode: true, workspace: { select: { slug: true } } };
  const run = await db.prisma.run.findUnique({ where: { id: runId }, select }).catch(() => null);
  const about = { slug: run?.workspace.slug, runId, epoch };

  if (event.type === "claimed") return logger.info(about, "took a run");
  const { result } = event;
  if (result.kind === "error") return logger.error({ ...about, err: result.error }, "could not end a run");
  if (result.kind === "lease-lost") return logger.info(about, "lost the lease of a run");
  const outcome = { status: run?.status, phase: run?.phase, reason: run?.reasonCode ?? undefined };
  logger[run?.status === "failed" ? "warn" : "info"]({ ...about, ...outcome }, "let go of a run");
}
