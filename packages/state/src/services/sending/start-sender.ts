import { connect } from "@dogear/db";
import { z } from "zod";
import { repeat, startJobRunner } from "../jobs/job-runner.ts";
import type { Answer, Outbox, Try } from "./outbox.ts";

export interface Pace {
  timeoutMs: number;
  /** The wait after each failure. After one more, the delivery is given up. */
  backoffMs: readonly number[];
  /** The wait before another process, which may have the key, gets its turn. */
  keylessMs: number;
  sweepMs: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

const PACE: Pace = {
  timeoutMs: 15 * SECOND,
  backoffMs: [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR],
  keylessMs: 15 * SECOND,
  sweepMs: 5 * SECOND,
};

/** Up to this share is added to a wait, so that what failed together does not come back together. */
const JITTER = 0.1;

const jobSchema = z.object({ messageId: z.uuid() });

export interface SenderOptions {
  databaseUrl: string;
  outboxes: readonly Outbox[];
  pace?: Partial<Pace>;
  /** This process cannot decrypt what a message needs, and has left it for another. */
  onKeyless?(why: string): void;
  onError(error: unknown): void;
}

export interface Sender {
  /** Breaks off the tries in flight, and leaves them due at once. No retry is used up. */
  stop(): Promise<void>;
}

/** Delivers webhooks and mail on job slots and connections of its own, so that no receiver can hold up a run. */
export async function startSender({
  databaseUrl,
  outboxes,
  pace,
  onKeyless,
  onError,
}: SenderOptions): Promise<Sender> {
  const { timeoutMs, backoffMs, keylessMs, sweepMs } = { ...PACE, ...pace };
  const db = connect(databaseUrl, { connections: 2 });
  const stopping = new AbortController();

  function whatFollows({ failures }: Try, { error, final, keyless }: Answer) {
    if (error === null) return { status: "delivered", failures, retryInMs: null } as const;
    if (stopping.signal.aborted) return { status: "pending", failures, retryInMs: 0 } as const;
    if (keyless) return { status: "pending", failures, retryInMs: keylessMs } as const;
    const waitMs = final ? undefined : backoffMs[failures];
    if (waitMs === undefined) return { status: "failed", failures: failures + 1, retryInMs: null } as const;
    return {
      status: "pending",
      failures: failures + 1,
      retryInMs: waitMs * (1 + Math.random() * JITTER),
    } as const;
  }

  async function deliver(outbox: Outbox, job: unknown): Promise<void> {
    const begun = await outbox.begin(db.prisma, jobSchema.parse(job).messageId, timeoutMs + sweepMs);
    if (!begun) return;
    const startedAt = performance.now();
    const answer = await outbox.send(begun, { timeoutMs, stopping: stopping.signal });
    const durationMs = Math.round(performance.now() - startedAt);
    await outbox.end(db.prisma, begun, { ...answer, ...whatFollows(begun, answer), durationMs });
    if (answer.keyless && answer.error) onKeyless?.(answer.error);
  }

  for (const outbox of outboxes) await outbox.open?.(db.prisma).catch(onError);

  // A job never fails: if its message is still owed, a sweep enqueues it again.
  const taskList = Object.fromEntries(
    outboxes.map((outbox) => [outbox.task, (job: unknown) => deliver(outbox, job).catch(onError)]),
  );
  const jobs = await startJobRunner(db, taskList, onError).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });

  const sweep = () => Promise.all(outboxes.map((outbox) => outbox.sweep(db.prisma, sweepMs).catch(onError)));
  const stopSweeping = repeat(sweepMs, sweep);

  return {
    async stop() {
      stopping.abort();
      await Promise.all([jobs.stop(), stopSweeping()]);
      await db.close();
    },
  };
}
