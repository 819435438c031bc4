import { connect, type DeliveryStatus } from "@dogear/db";
import { z } from "zod";
import { DELIVER_TASK } from "../../store/log/announce.ts";
import { repeat, startJobRunner } from "../jobs/job-runner.ts";
import type { TargetRules } from "../outbound/check-target.ts";
import { type Answer, post } from "./post.ts";
import { beginTry, endTry, pruneDeliveries, sweepDeliveries, type Try } from "./tries.ts";

export interface Pace {
  timeoutMs: number;
  /** The wait after each failure. After one more, the delivery is given up. */
  backoffMs: readonly number[];
  sweepMs: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

const PACE: Pace = {
  timeoutMs: 15 * SECOND,
  backoffMs: [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR],
  sweepMs: 5 * SECOND,
};

/** Up to this share is added to a wait, so that what failed together does not come back together. */
const JITTER = 0.1;

const jobSchema = z.object({ messageId: z.uuid() });

/** Safe to log: it holds no address, secret or text. */
export interface TryReport extends Pick<Try, "messageId" | "endpointId" | "event" | "number"> {
  httpStatus: number | null;
  status: DeliveryStatus;
}

export interface SenderOptions {
  databaseUrl: string;
  rules: TargetRules;
  pace?: Partial<Pace>;
  onTry?(report: TryReport): void;
  onError(error: unknown): void;
}

export interface Sender {
  /** Breaks off the tries in flight, and leaves them due at once. No retry is used up. */
  stop(): Promise<void>;
}

/** Delivers webhooks on job slots and connections of its own, so that no receiver can hold up a run. */
export async function startSender({
  databaseUrl,
  rules,
  pace,
  onTry,
  onError,
}: SenderOptions): Promise<Sender> {
  const { timeoutMs, backoffMs, sweepMs } = { ...PACE, ...pace };
  const db = connect(databaseUrl, { connections: 2 });
  const stopping = new AbortController();

  function whatFollows({ failures }: Try, answer: Answer) {
    if (answer.error === null) return { status: "delivered", failures, retryInMs: null } as const;
    if (stopping.signal.aborted) return { status: "pending", failures, retryInMs: 0 } as const;
    const waitMs = backoffMs[failures];
    if (waitMs === undefined) return { status: "failed", failures: failures + 1, retryInMs: null } as const;
    return {
      status: "pending",
      failures: failures + 1,
      retryInMs: waitMs * (1 + Math.random() * JITTER),
    } as const;
  }

  async function deliver(job: unknown): Promise<void> {
    const begun = await beginTry(db.prisma, jobSchema.parse(job).messageId, timeoutMs + sweepMs);
    if (!begun) return;
    const startedAt = performance.now();
    const answer = await post(begun, { rules, timeoutMs, stopping: stopping.signal });
    const ending = { ...answer, ...whatFollows(begun, answer) };
    await endTry(db.prisma, begun, { ...ending, durationMs: Math.round(performance.now() - startedAt) });
    const { messageId, endpointId, event, number } = begun;
    onTry?.({ messageId, endpointId, event, number, httpStatus: ending.httpStatus, status: ending.status });
  }

  // A job never fails: if its delivery is still owed, a sweep enqueues it again.
  const taskList = { [DELIVER_TASK]: (job: unknown) => deliver(job).catch(onError) };
  const jobs = await startJobRunner(db, taskList, onError).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });

  const upkeep = () => sweepDeliveries(db.prisma, sweepMs).then(() => pruneDeliveries(db.prisma));
  const stopSweeping = repeat(sweepMs, upkeep, onError);

  return {
    async stop() {
      stopping.abort();
      await Promise.all([jobs.stop(), stopSweeping()]);
      await db.close();
    },
  };
}
