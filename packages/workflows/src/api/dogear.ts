import type { Conversation, Question, Receipt } from "@dogear/state";
import type { Workflow } from "./define.ts";

export interface DogearOptions {
  /** By default DATABASE_URL, or else the private Postgres. */
  databaseUrl?: string;
  /** How timelines name this process. */
  name?: string;
  /** The most that its runs share. Default 10. */
  connections?: number;
}

export interface StartOptions<Given> {
  /** Names this run, in the dashboard and for a resume. By default, the workflow's name. */
  slug?: string;
  /** Anything that JSON can hold. A resume may leave it out. */
  input?: Given;
  /** A ceiling for the run's whole spend, or null for none. */
  budgetUsd?: number | null;
  /** A connection's name, "environment" or "demo". By default, what the run had before, or the default model. */
  model?: string;
  /** Start again from nothing, rather than continue an unfinished run or give back a finished one. */
  fresh?: boolean;
}

export interface RunOptions<Given> extends StartOptions<Given> {
  /** Pauses the run. */
  signal?: AbortSignal;
}

/** Where a run stands. */
export type RunReport<Result = unknown> = {
  slug: string;
  workflow: string;
  phase: string;
  /** Why it is waiting, paused or failed. */
  reason: { code: string; message: string } | undefined;
  questions: Question[];
  /** The names of the events that it is waiting for. */
  awaiting: string[];
  /** Null if a price is unknown. The demo model's are made up. */
  spentUsd: number | null;
} & (
  | { status: "completed"; result: Result }
  | {
      status: "queued" | "running" | "interrupted" | "waiting" | "paused" | "failed" | "cancelled";
      result: undefined;
    }
);

export interface Dogear {
  /**
   * Starts or resumes a run in this process, and sees it through its sleeps. Resolves when it has ended or needs
   * a person or an event. A run that fails is a report, not an exception.
   */
  run<Input, Result, Given>(
    workflow: Workflow<Input, Result, Given>,
    options?: RunOptions<Given>,
  ): Promise<RunReport<Result>>;

  /** Queues a run for any worker that has loaded the workflow. Resolves to its slug. */
  start<Input, Given>(
    workflow: Workflow<Input, unknown, Given>,
    options?: StartOptions<Given>,
  ): Promise<string>;

  /** Queues a stopped run again, with the input and the model that it had. */
  resume(slug: string, options?: { budgetUsd?: number | null }): Promise<void>;

  /** False if there was nothing to stop. */
  pause(slug: string): Promise<boolean>;
  cancel(slug: string): Promise<boolean>;

  /** Answers one of a report's `questions`. A waiting run is queued. */
  answer(slug: string, questionId: string, answer: { approved: boolean; comment?: string }): Promise<void>;

  /** Sends an event for `ctx.event`. A run that waits for it is queued. Sent again with its key, it changes nothing. */
  send(slug: string, name: string, data?: unknown, options?: { idempotencyKey?: string }): Promise<Receipt>;

  status(slug: string): Promise<RunReport>;

  /** Waits until a run that is going elsewhere has ended, or needs a person or an event. */
  settled(slug: string, options?: { signal?: AbortSignal }): Promise<RunReport>;

  /** Each agent's call stack and variables, and the messages so far. */
  conversation(slug: string): Promise<Pick<Conversation, "agents" | "messages">>;

  /** Makes this process a worker for these workflows: it takes their queued, due and interrupted runs, and keeps their schedules. */
  startWorker(
    workflows: readonly Workflow[],
    options?: { onError?(error: unknown): void },
  ): Promise<{ stop(): Promise<void> }>;

  /** Stops its workers, hands on any run that it still holds, and closes its connections. */
  close(): Promise<void>;
}
