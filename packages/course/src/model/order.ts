import { MAX_CONCURRENCY, MAX_REVISIONS, MAX_SITTINGS, MAX_STUDENTS } from "@dogear/formats/limits";
import { onceFor } from "@dogear/formats/text";
import { type Model, modelSchema } from "@dogear/llm";
import type { RunView } from "@dogear/state";
import { z } from "zod";
import { PLANNED_KINDS } from "./documents.ts";
import { MODEL_STAGES, type Phase, STAGES } from "./stages.ts";

export const optionsSchema = z.object({
  /** Model calls at once. */
  concurrency: z.int().min(1).max(MAX_CONCURRENCY),
  /** Rewrites of a lesson that fails its quality check. */
  revisions: z.int().min(0).max(MAX_REVISIONS),
  onlyLessons: z.boolean(),
  /** Draw the cards that are missing from the blueprint before any lesson is written. */
  blueprint: z.boolean(),
  /** Go on from a drafted curriculum without waiting for its approval. */
  autoApprove: z.boolean(),
  /** Put each lesson that the run writes before a panel of students, and revise it. */
  review: z.boolean(),
  reviewStudents: z.int().min(1).max(MAX_STUDENTS),
  reviewRounds: z.int().min(1).max(MAX_SITTINGS),
  /** Check the facts of each lesson that the run writes. */
  factCheck: z.boolean(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = {
  concurrency: 8,
  revisions: 2,
  onlyLessons: false,
  blueprint: true,
  autoApprove: false,
  review: false,
  reviewStudents: 3,
  reviewRounds: 2,
  factCheck: true,
};

export const ASPECTS = ["topic", "audience", "voice", "objectives"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** A passage of a lesson's text, as it is written there. `at` tells it from others like it: roughly where it begins. */
const selectionSchema = z.object({
  text: z.string().regex(/\S/).max(200_000),
  at: z.int().min(0).optional(),
});

/** Comments on one passage: as it reads `now`, unless it is gone, and as it `was`, if it has changed. With neither, on the whole. */
const commentedSchema = z.object({
  now: z.string().optional(),
  was: z.string().optional(),
  remarks: z.array(z.string()),
});
export type CommentedPassage = z.infer<typeof commentedSchema>;

/** The model edits the revision at `of`, and does not write the lesson anew. */
const editSchema = z.object({
  of: z.int(),
  selection: selectionSchema.optional(),
  comments: z.array(commentedSchema).optional(),
});

const taskSchema = z.object({
  kind: z.enum(PLANNED_KINDS),
  /** The lesson's number, or the module's. */
  id: z.string(),
  documentId: z.uuid(),
  /** The revision that it replaces, or 0. */
  base: z.int(),
  path: z.string(),
  /** Its `card` input, which its draft begins with. */
  card: z.string().optional(),
  /** Set once a draft was dropped because its sections changed. It is in the fingerprint, so that draft is not found. */
  anew: z.string().optional(),
  instruction: z.string().optional(),
  edit: editSchema.optional(),
});
export type Task = z.infer<typeof taskSchema>;

/** What a person asked of a document. Its first call is fingerprinted by this. */
export function askedOf({ instruction, edit }: Pick<Task, "instruction" | "edit">): unknown {
  if (edit?.comments) return [instruction, edit.selection, edit.comments];
  return edit?.selection ? [instruction, edit.selection] : instruction;
}

/** An edit of a lesson that is saved as a document of its own, for a person to accept or refuse. */
const suggestionTaskSchema = taskSchema.extend({
  edit: editSchema,
  suggestionId: z.uuid(),
  /** For an update: the basis that it brings the lesson to. */
  updates: z.string().optional(),
});
export type SuggestionTask = z.infer<typeof suggestionTaskSchema>;

export const modelStageSchema = z.enum(MODEL_STAGES.map(({ key }) => key));
const stageModelsSchema = z.partialRecord(modelStageSchema, modelSchema);
/** The stages that do not use the course's model. */
export type StageModels = z.infer<typeof stageModelsSchema>;

/** A course's model, and those of its stages. */
export type Lineup = { model: Model; stageModels: StageModels };

export function modelOfStage({ model, stageModels }: Lineup, phase: Phase): Model {
  const key = STAGES[phase].model;
  return (key && stageModels[key]) ?? model;
}

/** The course's own comes first. */
export function modelsOf({ model, stageModels }: Lineup): Model[] {
  return [model, ...Object.values(stageModels)];
}

/** What a person confirmed: the input that is pinned to a course's run. */
export const orderSchema = z.object({
  format: z.literal(1),
  model: modelSchema,
  stageModels: stageModelsSchema.default({}),
  // Nobody agreed to pay for a stage that their release did not have.
  options: optionsSchema.extend({
    blueprint: z.boolean().default(false),
    factCheck: z.boolean().default(false),
  }),
  /** Every input is read as it stood at this position in the log. */
  position: z.int(),
  /** The brief's binding inputs at that position, which its drafts begin with. */
  brief: z.record(z.string(), z.string()).default({}),
  /** A restore handed it to this run, and nobody has yet agreed to pay for it again. */
  restored: z.boolean().default(false),
  /** A person has said that it may pass the top of its price without asking. */
  unlimited: z.boolean().default(false),
  /** The gaps of the brief to fill from the sources. */
  extract: z.array(z.enum(ASPECTS)),
  /** Draft the curriculum, in place of the revision at `base`. */
  draft: z.object({ base: z.int(), comment: z.string().optional() }).nullable(),
  /** What to write. Null until there is an approved curriculum to say. */
  tasks: z.array(taskSchema).nullable(),
  /** The documents of the lessons whose facts it checks, other than those that it writes. */
  checks: z.array(z.uuid()).default([]),
  /** Lessons that the model has written since this position are owed a check. By default it is `position`. */
  checksSince: z.int().optional(),
  /** The documents of the lessons whose cards it draws. */
  cards: z.array(z.uuid()).default([]),
  suggestions: z.array(suggestionTaskSchema).optional(),
  /** It is for these lessons alone or, with none, for its suggestions alone. */
  only: z.array(z.string()).optional(),
  /** That leaves work undone, so the run ends by waiting, and not by completing. */
  stopsShort: z.boolean().optional(),
  /** Tasks of an earlier round that this one passes by. Their drafts are kept for the next. */
  later: z.array(taskSchema).optional(),
  /** Those drafts began from the sources as they stood here, if that is earlier than `position`. */
  draftsAt: z.int().optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** All that a run has been confirmed to write, in this round or an earlier one. */
export function tasksOf(order: Order | undefined): Task[] {
  return [...(order?.tasks ?? []), ...(order?.later ?? [])];
}

export const orderOf = onceFor(
  ({ input }: Pick<RunView, "input">): Order => orderSchema.parse(JSON.parse(input)),
);

/** A run's order as of one of its checkpoints. What was asked for only by a later resume is not part of it. */
export function restoredOrder(input: string, position: number): string {
  const order = { ...orderOf({ input }), restored: true, unlimited: false };
  return JSON.stringify(
    order.position <= position ? order : { ...order, draft: null, tasks: [], suggestions: [], later: [] },
  );
}

export const choicesSchema = z.object({
  /** What to do about drift: stop; write what is stale; keep it; or write everything again. */
  drift: z.enum(["stop", "update", "keep", "fresh"]).default("stop"),
  /** Keys of items to write again, whoever wrote them. */
  rewrite: z.array(z.string()).default([]),
  /** Keys of stale items that `update` is to leave alone. */
  keep: z.array(z.string()).default([]),
  /** A person's request to the model, for the lessons in `rewrite`. With one, their texts are edited. */
  instruction: z.string().max(10_000).optional(),
  /** The part of the one lesson in `rewrite` that may change. */
  selection: selectionSchema.optional(),
  /** Write lessons anew where they would be edited. */
  fromScratch: z.boolean().default(false),
  /** Buy a suggestion for each of these lessons, and nothing else. With no instruction, it updates a stale one. */
  suggest: z
    .array(
      z.object({
        lesson: z.string(),
        instruction: z.string().max(10_000).optional(),
        selection: selectionSchema.optional(),
        /** The ids of comments on it, to revise it from. With them it needs no instruction. */
        comments: z.array(z.uuid()).max(500).optional(),
      }),
    )
    .max(200)
    .default([]),
  /** Write just the lessons with these numbers. An empty list is the whole course. */
  only: z.array(z.string()).optional(),
  /** Draft a curriculum that is waiting for approval again, with this comment. */
  redraft: z.string().max(10_000).optional(),
  /** Numbers of written lessons whose facts to check, or "all". */
  check: z.array(z.string()).default([]),
});

export type PlanChoices = z.infer<typeof choicesSchema>;
