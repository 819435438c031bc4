import { hostname } from "node:os";
import { courseWorkflow, followCourse } from "@dogear/course";
import { type Database, isDatabaseAway } from "@dogear/db";
import { openModels, readModelSettings } from "@dogear/llm";
import { startWorker, type WorkerEvent } from "@dogear/state/worker";
import { destination, pino } from "pino";

export interface CourseWorker {
  name: string;
  /** The model providers that it has the settings for. */
  services: string[];
  /** Hands its runs on, with their drafts saved in full. */
  stop(): Promise<void>;
}

/** While the database is away every sweep fails. One line in this long says as much. */
const REPEAT_AFTER_MS = 10_000;

/** Writes whatever courses are queued or interrupted, and copies them out to their folders on this machine. */
export async function startCourseWorker(db: Database, { quiet }: { quiet: boolean }): Promise<CourseWorker> {
  const name = `the worker on ${hostname()} (process ${process.pid})`;
  const log = pino({ level: quiet ? "warn" : "info" }, destination({ fd: process.stderr.fd, sync: true }));
  const models = openModels(readModelSettings());
  const following = new Map<string, () => Promise<void>>();
  let lastAwayAt = Number.NEGATIVE_INFINITY;

  function onError(error: unknown): void {
    if (!isDatabaseAway(error)) {
      log.error({ err: error }, "unexpected error");
    } else if (performance.now() - lastAwayAt > REPEAT_AFTER_MS) {
      lastAwayAt = performance.now();
      log.warn("the database is away; finished work is kept until it is back");
    }
  }

  function onRunEvent(event: Exclude<WorkerEvent, { type: "error" }>): void {
    const { runId, epoch, workspaceId } = event.lease;
    const key = `${runId}/${epoch}`;
    if (event.type === "claimed") {
      log.info({ runId, epoch }, "took a run");
      following.set(
        key,
        followCourse(db, workspaceId, name, (warning) => log.warn({ runId }, warning)),
      );
    } else {
      const { result } = event;
      if (result.kind === "error") log.error({ runId, epoch, err: result.error }, "could not end a run");
      else
        log.info(
          { runId, epoch },
          result.kind === "released" ? "let go of a run" : "lost the lease of a run",
        );
      void following
        .get(key)?.()
        .then(() => following.delete(key));
    }
  }

  const worker = await startWorker({
    db,
    name,
    workflows: [courseWorkflow(models)],
    services: models.services,
    onEvent: (event) => (event.type === "error" ? onError(event.error) : onRunEvent(event)),
  });
  return {
    name,
    services: models.services,
    async stop() {
      await worker.stop();
      await Promise.all([...following.values()].map((stop) => stop()));
    },
  };
}
