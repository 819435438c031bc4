import type { DeliveryStatus } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";

/** One try at one message. */
export interface Try {
  messageId: string;
  number: number;
  /** Before this one. */
  failures: number;
}

export interface Answer {
  /** Null if it was accepted. */
  error: string | null;
  /** The receiver will never take it, so it is given up at once. */
  final?: boolean;
  /** This process cannot decrypt what it needs. Another may, so no retry is used up. */
  keyless?: boolean;
}

export interface Ending {
  durationMs: number;
  status: DeliveryStatus;
  failures: number;
  /** Null unless the message stays pending. */
  retryInMs: number | null;
}

export interface SendOptions {
  /** For all of it: the look-up, the connection and the answer. */
  timeoutMs: number;
  stopping: AbortSignal;
}

/** A table of messages that are owed, each added in the transaction of its cause. A job only says to look at one. */
export interface Outbox<Begun extends Try = Try, Answered extends Answer = Answer> {
  task: string;
  /** Done once, when a sender starts. */
  open?(db: Reader): Promise<void>;
  /** Takes a message that is due, for `forMs`: after that it is due again. Of several workers, one gets it. */
  begin(db: Reader, messageId: string, forMs: number): Promise<Begun | undefined>;
  /** Never throws. */
  send(begun: Begun, options: SendOptions): Promise<Answered>;
  /** Records the answer and schedules what follows, together. */
  end(db: Reader, begun: Begun, ending: Answered & Ending): Promise<void>;
  /** Enqueues again what has been due for this long. The queue would sit on a killed worker's job for four hours. */
  sweep(db: Reader, overdueMs: number): Promise<void>;
}

/** Does `send` with a signal that aborts at the timeout, at a stop, and once it is over. A failure becomes its words. */
export async function withinTime<T>(
  { timeoutMs, stopping }: SendOptions,
  send: (signal: AbortSignal) => Promise<T>,
  explain: (error: unknown) => Answer,
): Promise<T | Answer> {
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, timeoutMs);
  stopping.addEventListener("abort", end);
  try {
    stopping.throwIfAborted();
    return await send(ending.signal);
  } catch (error) {
    if (stopping.aborted) return { error: "The worker was stopped." };
    return ending.signal.aborted ? { error: `No answer within ${timeoutMs / 1000} s.` } : explain(error);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", end);
    end();
  }
}
