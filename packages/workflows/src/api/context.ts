import type {
  Address,
  Agent,
  AgentIdentity,
  Answer,
  EventOptions,
  Message,
  ReceiveOptions,
} from "@dogear/state";
import type { ZodType } from "zod";
import type { ChatRequest, ChatResult } from "./chat.ts";
import type { AgentDefinition } from "./define.ts";

export interface Versioned {
  /** Give it a new one when its code changes, and a resume does it again rather than reuse the old result. */
  version?: number | string;
}

export interface StepOptions extends Versioned {
  /** The most that one try can cost. It is set aside from the budget first, and the run waits if it cannot be. */
  maxUsd?: number;
  /** What its charges are for, unless they say: "anthropic:NAME", "google:NAME" or the like. */
  model?: string;
  /** `attempts` counts the first. The waits double from `baseMs`, 1,000 by default, and hold no worker. */
  retry?: { attempts: number; baseMs?: number };
  /** For each try. The signal is then aborted, and the try fails with the code "step-timeout". */
  timeoutMs?: number;
}

/** `input` leaves out those that were read from the cache or written to it. */
export type Tokens = { [Kind in "input" | "output" | "cacheRead" | "cacheWrite"]?: number | undefined };

/** Without `usd`, the tokens are priced at the model's list price. */
export type Spend = { model?: string } & ({ usd: number; tokens?: Tokens } | { tokens: Tokens });

/** What a step's work is given. */
export interface Step {
  /** Aborted when the run is paused or handed on, and at `timeoutMs`. */
  signal: AbortSignal;
  /** Which try this is, from 1. */
  attempt: number;
  /** Adds to what the run has spent. Once it has resolved, that counts even if the process is killed. */
  charge(spend: Spend): Promise<void>;
}

export interface TextRequest extends Versioned {
  prompt: string;
  /** What several calls share. It goes first, so that the provider can cache it. */
  system?: string;
  /** A hard limit on each reply, which the budget reserves for. Default 4,096. */
  maxTokens?: number;
  /** What the demo model answers. A real model never sees it. */
  simulate?: () => string;
}

export interface ValueRequest<T> extends Omit<TextRequest, "simulate"> {
  /** An answer that does not fit is sent back to the model, with what was wrong. */
  schema: ZodType<T>;
  /** What the demo model answers. It cannot make up a value of its own. */
  simulate?: () => T;
}

/**
 * A workflow's or an agent's way to do anything that must not happen twice. A resume runs the function again
 * from its top, and each of these calls then gives what it gave before. Keys are unique within a `ctx`.
 */
export interface Context {
  /** Whose `ctx` this is. The workflow's own id is "workflow". */
  readonly self: AgentIdentity;

  /**
   * Runs `work` once, and saves its result as JSON. It is found again by its key and its `inputs`, never by its
   * place in the code.
   */
  step<T>(
    key: string,
    inputs: unknown,
    work: (step: Step) => T | Promise<T>,
    options?: StepOptions,
  ): Promise<T>;

  /** Asks the run's model, within its budget. Cut off in mid-reply, it continues from the text so far. */
  text(key: string, request: TextRequest): Promise<string>;

  /** Asks the run's model for a JSON value that fits a schema. */
  value<T>(key: string, request: ValueRequest<T>): Promise<T>;

  /** Has a model answer these messages, and runs the tools that it asks for. Each turn and each call is a step. */
  chat(key: string, request: ChatRequest): Promise<ChatResult>;

  /** Gives `work` a `ctx` with keys of its own, and puts `key` on the call stack. For functions and loops. */
  call<T>(key: string, work: (ctx: Context) => Promise<T>, options?: Versioned): Promise<T>;

  /** Runs `work` for every item, several at once. Failures wait for the rest, and are thrown together. */
  each<Item, T>(
    items: readonly Item[],
    options: { concurrency: number },
    work: (item: Item) => Promise<T>,
  ): Promise<T[]>;

  /** Moves the run on to one of the workflow's `phases`. */
  enter(phase: string): Promise<void>;

  /** Takes a named checkpoint, to restore or to fork from. */
  milestone(label: string): Promise<void>;

  /** The end is fixed when the sleep begins. A run with nothing else to do holds no worker meanwhile. */
  sleep(key: string, ms: number): Promise<void>;

  /** Waits, holding no worker, for a person's yes or no. If the words change, they are asked again. */
  approval(key: string, question: string, details?: string): Promise<Answer>;

  /** The data of the next event of this name, or `undefined` if none came in time. The wait holds no worker. */
  event<Data = unknown>(
    key: string,
    name: string,
    options: EventOptions<Data> & { timeoutMs: number },
  ): Promise<Data | undefined>;
  /** The data of the next event of this name that is sent to the run, or that was sent before this call. */
  event<Data = unknown>(
    key: string,
    name: string,
    options?: Pick<EventOptions<Data>, "schema">,
  ): Promise<Data>;

  /** Shows an object's fields as this agent's variables, from now on. Returns the object, to change at will. */
  variables<Holder extends object>(holder: Holder): Holder;

  /** Starts an agent beside this one. Its spawner does not finish before it has, and fails if it does. */
  spawn<Input, Result>(
    name: string,
    agent: AgentDefinition<Input, Result>,
    input: Input,
  ): Promise<Agent<Result>>;
  /** The same, for an agent that takes no input. */
  spawn<Result>(name: string, agent: AgentDefinition<void, Result>): Promise<Agent<Result>>;

  /** Waits for an agent to finish, and gives what it returned. */
  join<Result>(agent: Agent<Result>): Promise<Result>;

  /** Puts `body`, as JSON, in each recipient's mailbox: once, and after this agent's earlier messages. */
  send(key: string, to: Address | readonly Address[], body: unknown): Promise<void>;

  /** Sends to every other spawned agent that has not finished. */
  broadcast(key: string, body: unknown): Promise<void>;

  /** The next message in this agent's mailbox, or `undefined` if none came in time. */
  receive<Body = unknown>(
    key: string,
    options: ReceiveOptions<Body> & { timeoutMs: number },
  ): Promise<Message<Body> | undefined>;
  /** The next message in this agent's mailbox. */
  receive<Body = unknown>(key: string, options?: ReceiveOptions<Body>): Promise<Message<Body>>;
}
