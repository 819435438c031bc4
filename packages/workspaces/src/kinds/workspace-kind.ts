import type { Database } from "@dogear/db";
import type { DogearError } from "@dogear/errors";
import type { Cost, Model, ModelMenu } from "@dogear/llm";
import type { CheckpointView, Conversation, Outlook, Reader, RunView } from "@dogear/state";

export interface WorkspaceRef {
  id: string;
  slug: string;
}

/** All that differs between a course and a programmer's workflow, as far as the use cases that they share can tell. */
export interface WorkspaceKind {
  /** As it is stored, in `workspace.kind`. */
  name: string;
  /** What people call one. */
  noun: string;
  /** The workflow that they all run. Undefined where each runs a programmer's own, whose name people search for. */
  workflow: string | undefined;
  /** It can ask a person something while the rest of its run goes on. */
  asksWhileWorking: boolean;
  /** Its documents do not say how far it has come, so it cannot resume without its steps. */
  onlySteps: boolean;
  notFound(slug: string): DogearError;

  summary(db: Database, ref: WorkspaceRef, configured: Pick<Model, "provider">): Promise<Summary>;
  names: TimelineNames;

  /** What a plain resume would do, or in a sentence why it needs a decision of its own. It changes nothing. */
  quote(db: Database, ref: WorkspaceRef, menu: ModelMenu): Promise<PricedResume | UnpricedResume | string>;
  /** Queues that resume. It refuses if the quote that gave the token no longer holds. */
  resume(
    db: Database,
    ref: WorkspaceRef,
    resume: { actor: string; menu: ModelMenu; token: string },
  ): Promise<void>;

  /** Oldest first. A kind adds to each what it holds. */
  checkpoints(db: Database, ref: WorkspaceRef): Promise<ListedCheckpoint[]>;
  restore(
    db: Database,
    ref: WorkspaceRef,
    actor: string,
    number: number,
    options: { discardEdits: boolean },
  ): Promise<Restored>;
  fork(db: Database, from: WorkspaceRef, actor: string, number: number, name: string): Promise<WorkspaceRef>;

  /** Where a completed run's conversation is kept once its steps have gone. */
  keptConversation?(db: Reader, run: RunView): Promise<Conversation | undefined>;
  /** The position after which its stored prompts may quote a file that is now withheld, and so are not shown. */
  promptsPrivateAfter?(db: Reader, ref: WorkspaceRef): Promise<number | undefined>;
  /** Which saved steps a stopped run's resume would replay. Without this, it is taken to replay them all. */
  outlook?(db: Reader, ref: WorkspaceRef): Promise<Outlook | undefined>;
  stateFiles?: StateFiles;
}

/** What the overview shows of a workspace, besides its run's status. A count that a kind does not have is 0. */
export interface Summary {
  title: string;
  drift: string | undefined;
  awaitsApproval: boolean;
  hasWork: boolean;
  lessonsDone: number;
  lessonsTotal: number;
  steps: number;
  turns: number;
  secondsLeft: number | undefined;
  cost: Cost;
}

/** By document id. */
export type DocumentNames = ReadonlyMap<string, { label: string; title: string }>;

/** A timeline's words for the names that a workflow uses. */
export interface TimelineNames {
  step(name: string): string;
  phase(name: string): string;
  documents(db: Reader, ref: WorkspaceRef): Promise<DocumentNames>;
}

export interface PricedResume {
  token: string;
  /** The connection that it goes on with, if any. */
  connection: string | undefined;
  keeps: number;
  writes: number;
  estimateUsd: number | null;
  budgetUsd: number | null;
  priceLimitUsd: number | null;
  simulated: boolean;
}

/** Only its code knows what is left to do, so only its budget limits it. */
export interface UnpricedResume {
  token: string;
  steps: number;
  turns: number;
  budgetUsd: number | null;
  simulated: boolean;
}

export type ListedCheckpoint = Pick<
  CheckpointView,
  "number" | "label" | "kind" | "name" | "pinned" | "damaged" | "phase" | "createdAt"
>;

export interface Restored {
  number: number;
  label: string;
  /** The checkpoint to restore in order to take this back. */
  undo: number;
}

/** Recovery state that a kind mirrors in files on this machine. */
export interface StateFiles {
  /** By workspace: those that a cleanup would remove. */
  find(
    db: Reader,
    scope: { workspaceIds: string[] | undefined; olderThanDays: number },
  ): Promise<Map<string, string[]>>;
  /** Resolves to the files removed. */
  clear(db: Database, ref: WorkspaceRef): Promise<string[]>;
}
