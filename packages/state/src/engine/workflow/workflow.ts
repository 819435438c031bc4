import type { AttemptOutcome, Prisma } from "@dogear/db";
import type { ZodType } from "zod";
import type { Attempt, AttemptSpec } from "../../store/attempts/attempt.ts";
import type { Attributes, RevisionRef } from "../../store/documents/revision.ts";
import type { Log, Reader } from "../../store/log/log.ts";
import type { Answer } from "../../store/runs/answers.ts";
import type { Reason } from "../../store/runs/read-runs.ts";
import {
  type Address,
  type Agent,
  type AgentIdentity,
  DEFAULT_LIMITS,
  type Limits,
  type Message,
  type ReceiveOptions,
} from "./agent.ts";

/**
 * A workflow is a plain async function. Resume runs it again from the top against the saved steps, so
 * all that is paid for, or could answer differently a second time, belongs inside a step.
 */
export interface WorkflowDefinition<Input> {
  name: string;
  input: ZodType<Input>;
  /** In the only order in which they can be entered. */
  phases: readonly string[];
  limits?: Partial<Limits> | undefined;
  /** Its code may catch a step's failure and go on. Otherwise a person's resume tries every failed step again. */
  catchesFailures?: boolean | undefined;
  /** Resolves to the documents that must exist, and not be empty, for the run to count as completed. */
  run(ctx: RunContext, input: Input): Promise<readonly ExpectedDocument[] | Conclusion | undefined>;
}

/** Gives the last writes, once every agent has finished. They go in the statement that completes the run. */
export type Conclusion = (log: Log) => Promise<Prisma.Sql[]>;

export interface AgentDefinition<Input, Result> {
  kind: string;
  /** A new one has all of its steps done again. */
  version?: Version | undefined;
  run(ctx: RunContext, input: Input): Promise<Result>;
}

export type Version = number | string;

export interface ExpectedDocument {
  id: string;
  label: string;
}

export type Workflow = Omit<WorkflowDefinition<unknown>, "input" | "limits"> & { limits: Limits };

export function defineWorkflow<Input>(definition: WorkflowDefinition<Input>): Workflow {
  return {
    name: definition.name,
    phases: definition.phases,
    catchesFailures: definition.catchesFailures,
    limits: { ...DEFAULT_LIMITS, ...definition.limits },
    run: async (ctx, pinned) => definition.run(ctx, definition.input.parse(pinned)),
  };
}

export interface RunContext {
  readonly workspaceId: string;
  readonly runId: string;
  /** The agent that this is the `ctx` of. */
  readonly self: AgentIdentity;

  /** Moves the run on to a phase. */
  enter(phase: string): Promise<void>;

  /**
   * Runs `work` once. It is found again by `key` and by a fingerprint of `inputs`, never by its place
   * in the code. The result goes through JSON the first time too, so a replay sees the same value.
   */
  step<T>(
    key: string,
    inputs: unknown,
    work: (step: StepContext) => T | Promise<T>,
    options?: StepOptions,
  ): Promise<T>;

  /** Whether `step` would give back a saved result or error for these, and do no work. It claims no key. */
  isSaved(key: string, inputs: unknown, options?: { version?: Version }): boolean;

  /** Puts `key` in front of every key inside, and on the agent's call stack. It saves nothing itself. */
  call<T>(key: string, work: (ctx: RunContext) => Promise<T>, options?: { version?: Version }): Promise<T>;

  /** A step whose work is writes to the workspace. They commit with it, so they happen exactly once. */
  transaction<T>(key: string, inputs: unknown, work: (log: Log) => Promise<T>): Promise<T>;

  /** Takes a checkpoint that is kept for good. */
  milestone(label: string): Promise<void>;

  /** Blocks this branch until a person resumes the run. A run with every branch blocked holds no worker. */
  waitForPerson(question: string, code?: string): Promise<never>;

  /** Runs `work` for every item, several at once. Failures wait for the rest, and are thrown together. */
  each<Item, T>(
    items: readonly Item[],
    options: { concurrency: number },
    work: (item: Item) => Promise<T>,
  ): Promise<T[]>;

  /** Writes a document, unless it has been written since `base`. Resolves to the revision that stands. */
  document(spec: DocumentSpec, write: (ctx: RunContext) => Promise<Written>): Promise<RevisionRef>;

  /** A revision never changes, so reading one needs no step. */
  read(revision: RevisionRef): Promise<Buffer>;

  /** Any other read of what can no longer change, such as the workspace as it stood at a position. */
  query<T>(read: (db: Reader) => Promise<T>): Promise<T>;

  /**
   * Slow work that needs nothing but the processor, and is done again in a replay. When several calls end together,
   * their results are saved first, and each branch goes on to its next call without waiting for the others' work.
   */
  compute<T>(work: () => T): Promise<T>;

  /** The end is fixed when the sleep begins. A run with nothing else to do holds no worker meanwhile. */
  sleep(key: string, ms: number): Promise<void>;

  /** Waits, holding no worker, for a person's yes or no. */
  approval(key: string, question: string, details?: string): Promise<Answer>;

  /** Waits, holding no worker, for an event from outside. Gives its data, or `undefined` if none came in time. */
  event<Data>(key: string, name: string, options?: EventOptions<Data>): Promise<Data | undefined>;

  /** Shows an object's fields as this agent's variables, from now on. Returns the object. */
  variables<Holder extends object>(holder: Holder): Holder;

  /** Starts an agent beside this one. Its spawner does not finish before it has. */
  spawn<Input, Result>(
    name: string,
    agent: AgentDefinition<Input, Result>,
    input: Input,
  ): Promise<Agent<Result>>;

  join<Result>(agent: Agent<Result>): Promise<Result>;

  send(key: string, to: Address | readonly Address[], body: unknown): Promise<void>;

  /** Sends to every other spawned agent that has not finished. */
  broadcast(key: string, body: unknown): Promise<void>;

  /** The next message in this agent's mailbox, or `undefined` if none came in time. */
  receive<Body = unknown>(
    key: string,
    options: ReceiveOptions<Body> & { timeoutMs: number },
  ): Promise<Message<Body> | undefined>;
  receive<Body = unknown>(key: string, options?: ReceiveOptions<Body>): Promise<Message<Body>>;
}

export interface EventOptions<Data> {
  /** Checks the event's data, and gives it its type. */
  schema?: ZodType<Data> | undefined;
  timeoutMs?: number | undefined;
}

export interface DocumentSpec {
  id: string;
  kind: string;
  /** What people call it: "Lesson 1.2". It names the checkpoint, and any failure. */
  label: string;
  path: string;
  attributes: Attributes;
  /**
   * The position of the revision that the confirmed plan means to replace, or 0. It is also the
   * generation in its steps' keys, so that a requested rewrite never replays the old text.
   */
  base: number;
  /** A digest of each binding input, by name. They are part of the fingerprint of every step inside. */
  inputs: Record<string, string>;
  /** A milestone that moves up to this document when it commits. */
  milestone?: string;
}

export interface Written {
  text: string;
  author: string;
  /** It is a person's text with some edits, and stays theirs. */
  origin?: "person";
  /** Advisory context, for the revision's provenance. */
  notes?: Record<string, string>;
  /** Further documents that commit with this one, so that no crash can leave it without them. */
  companions?: readonly Companion[];
}

export type Companion = Pick<DocumentSpec, "id" | "kind" | "path" | "attributes"> &
  Omit<Written, "companions">;

export interface PastAttempt {
  id: string;
  outcome: AttemptOutcome;
  errorCode: string | null;
  error: string | null;
  retryAt?: Date | null;
  /** Made since a person last started or resumed the run. */
  thisRound: boolean;
  /** What it had streamed when it ended; empty if that was dropped. */
  draft: string;
}

export interface StepOptions {
  version?: Version | undefined;
  /** For work that does not `begin` attempts of its own. */
  tries?: TryOptions | undefined;
}

export interface TryOptions {
  /** Set aside before each try. */
  reserve?: Reserve | undefined;
  /** In place of that, for work that can charge: its source text. Steps that share it are taken to cost alike. */
  code?: string | undefined;
  retry?: { attempts: number; baseMs?: number | undefined } | undefined;
  timeoutMs?: number | undefined;
}

export interface Reserve {
  /** What it is for, such as a model's name. */
  target: string;
  simulated: boolean;
  micros: number;
}

/** Something that a step's work has spent. `micros` is null if no price is known. */
export type Amount = Omit<Reserve, "micros"> & { micros: number | null; usage: Record<string, number> };

export interface StepContext {
  /** Aborted when the run is paused, handed on or taken over, and when the try's time is up. */
  readonly signal: AbortSignal;

  /** Which try this is, from 1. */
  readonly attempt: number;

  /** Resolves once it is saved. It counts however the step ends. Not for work that calls `begin`. */
  charge(amount: Promise<Amount>): Promise<void>;

  /** Attempts at this step, with these inputs, under earlier leases. Oldest first. */
  readonly past: readonly PastAttempt[];

  /**
   * Opens an attempt, once its backoff, the service's cool-down and the run's budget allow. If the step
   * returns or throws with the attempt open, the two end in one commit.
   */
  begin(spec: AttemptSpec): Promise<Attempt>;

  /** Marks attempts as having bought nothing, in the step's next commit. */
  dropDrafts(attemptIds: readonly string[]): void;

  /** No further attempt begins. When those in flight have ended the run waits, and frees its worker. */
  holdRun(reason: Reason): Promise<never>;
}
