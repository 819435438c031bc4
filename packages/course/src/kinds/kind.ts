import type { LessonEntry } from "@dogear/formats/curriculum";
import type { Generated, Llm, Prompt, Usage } from "@dogear/llm";
import type { Attributes, Provenance, RevisionRef, RevisionView, RunContext, Written } from "@dogear/state";
import type { z } from "zod";
import type { PlannedKind } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import type { SuggestionTask, Task } from "../model/order.ts";
import type { Offer } from "../model/share-sections.ts";
import type { WritingPhase } from "../model/stages.ts";
import type { Guide } from "../prompts/parts/blueprint.ts";
import type { LessonBrief } from "../prompts/parts/lesson-brief.ts";

// A kind says what is particular to it. What is the same for all is handed to it, as `Planning`, `Pricing` and
// `Writing`, by the planner, the pricer and the workflow, which it therefore never imports.

/** What is true of every kind of document. */
export interface DocumentKind {
  /** What a list of files calls it: "Quiz". */
  title: string;
  /** "quiz" and "quizzes". A kind that a course has only one of has no plural, and is "the brief". */
  noun: string;
  plural?: string;
  /** What it is for, where its label does not say. */
  purpose?: string;
  /** It is a text that a person can open and change. */
  editable: boolean;
  /** Reads and writes the attributes of its revisions, which are stored as strings. */
  attributes: z.ZodType<object, object>;
}

/** A kind that a plan lists, prices and has the model write. */
export interface PlannedDocumentKind extends DocumentKind {
  /** Over a count of them: "Quizzes". */
  heading: string;
  stage: WritingPhase;
  /** A course has one for each of these. A document's `id` is that lesson's or module's, or else the kind's name. */
  per: "lesson" | "module" | "course";
  names(row: Row): Names;
  /** Where a new one is written. */
  path(row: Row): string;
  /** A digest of each thing that it is made from. When one changes, it is stale. What it goes by is the kind's own. */
  inputs(course: Course, basis: never): Provenance["inputs"];
  /** An item for each one that the course has or should have. */
  plan(planning: Planning): PlanItem[];
  /** The calls that writing one would make. */
  price(pricing: Pricing, id: string): Usage[];
  write(writing: Writing, task: Task): Assignment | Promise<Assignment>;
}

export interface Row {
  id: string;
  title: string;
}

export interface Names {
  /** How a choice names it: "1.2", "quiz:1" or "project". */
  key: string;
  /** To begin a sentence with: "The quiz of module 1". */
  label: string;
  /** In a list: "Quiz: Firing". */
  caption: string;
  /** On a tile: "Quiz". */
  badge: string;
}

export type Verdict =
  "keep" | "moved" | "edited" | "stale" | "missing" | "partial" | "new" | "removed" | "damaged";

/** One section that is no longer what a lesson was given. `label` says which, and what has become of it. */
export interface SourceChange {
  label: string;
  before: string;
  after: string;
}

export interface SourceDrift {
  changes: SourceChange[];
  /** What the lesson's record of its sections becomes, if it is kept as it is. */
  accepted: string;
}

export interface PlanItem extends Names {
  kind: PlannedKind;
  /** Its number in today's curriculum; for a removed one, its last. */
  id: string;
  title: string;
  documentId: string;
  head: RevisionView | undefined;
  verdict: Verdict;
  reasons: string[];
  /** Advisory: context that has changed, and makes nothing stale. */
  notes: string[];
  /** The names of the binding inputs that changed. */
  changed: string[];
  /** The particulars, where `sources` is among them. */
  sourceDrift?: SourceDrift | undefined;
  /** A person has to say what to do about it before anything is spent. */
  drift: boolean;
  write: boolean;
  /** The unfinished run was confirmed to write it, and has not yet. */
  carried: boolean;
  instruction: string | undefined;
  /** It is to be written by editing the text that it has. */
  edit?: Task["edit"];
  /** It is left as it is, and edits of it are bought for a person to accept. */
  suggestion?: SuggestionTask | undefined;
  /** It stays stale until a person has decided on the suggestion that would update it. */
  awaitsReview?: boolean;
  /** It would be written, if the plan were not for other lessons alone. */
  later?: boolean;
  /** It is stale, and stays so, since the plan is for other lessons alone. */
  passedBy?: boolean;
  /** The turns of its review that are saved. With any, its draft is finished and paid for. */
  turns: number;
  /** It has a draft that was paid for, which a change since makes useless: it is begun again. */
  losesDraft: boolean;
  /** It cannot be written until a person says which file is this lesson. */
  unresolved: boolean;
  /** Where it belongs today, and what it would be made from. */
  today: { path: string; attributes: Attributes; inputs: Provenance["inputs"] };
}

export type Facts = Pick<PlanItem, "kind" | "id" | "title" | "documentId" | "head">;

/** What a kind finds out about one document. The rules that follow from it are the same for all. */
export interface Findings extends Facts, Pick<PlanItem, "today"> {
  /** Binding inputs that differ today, each with its reason. */
  changed: [input: string, reason: string][];
  /** Inputs that have not changed yet and would, if this plan were carried out. */
  following?: { reason: string; certain: boolean }[];
  movedFrom?: string | undefined;
  /** Its entry has changed since the last confirmation, and so since any draft of it was begun. */
  reworded?: boolean | undefined;
  notes?: string[];
  unresolved?: string | undefined;
}

export interface Planning {
  course: Course;
  /** The items of the kinds before this one. They begin with the curriculum's lessons, in its order. */
  earlier: readonly PlanItem[];
  /** Tasks of the unfinished run, by document. */
  pendingTasks: ReadonlyMap<string, Task>;
  /** Documents with a draft that has been paid for, whether or not it can be continued. */
  begun: ReadonlySet<string>;
  /** By document. */
  sourceDrift?: ReadonlyMap<string, SourceDrift> | undefined;
  /** Lessons that were begun from sections that have changed since, each with a name for beginning again. */
  outdatedDrafts?: ReadonlyMap<string, string> | undefined;
  judge(findings: Findings): PlanItem;
  /** A document, or an entry that was never written, that today's curriculum has no place for. */
  removed(facts: Facts): PlanItem;
}

export interface Pricing {
  /** Until it has a curriculum, with the one that is assumed. */
  course: Course;
  instruction: string | undefined;
  /** Stands in for the sections that a lesson would be given, `within` the room that the rest of its prompt leaves. */
  passagesOf(entry: LessonEntry): {
    characters: number;
    within(lesson: LessonBrief): (share: number) => LessonBrief["passages"];
  };
  /** What a lesson would be told of the blueprint, with stand-ins for the cards that are still to be drawn. */
  guideOf(entry: LessonEntry | undefined): Guide | undefined;
  /** Stands in for a lesson, once it is written. */
  textOf(entry: LessonEntry): string;
  /** The document's "write" call, less what is paid for. */
  writing(prompt: Prompt): Usage[];
  /** The rewrites and the review that may follow a lesson's draft. */
  refining(lesson: LessonBrief): Usage[];
  /** Documents of one likeness are priced once, which spares a course of 2,000 lessons as many prompts. */
  alike(likeness: readonly number[], price: () => Usage[]): Usage[];
}

export interface FinishedLesson extends LessonEntry {
  revision: RevisionRef;
}

/** Makes a lesson's text, and notes on its quality, ready to commit. */
export type Finish = (text: Generated<string>, quality: Provenance["notes"]) => Written;

export interface Writing {
  llm: Llm;
  course: Course;
  /** Those that were written before this stage began, in teaching order. */
  lessons: readonly FinishedLesson[];
  read(revisions: readonly RevisionRef[]): Promise<string[]>;
  offerTo(entry: LessonEntry): Promise<Offer>;
  /** Takes a lesson's draft through its quality check and its review. `finish` is given the best text, and notes on it. */
  refine(
    ctx: RunContext,
    draft: { task: Task; lesson: LessonBrief; text: Generated<string> },
    finish: Finish,
  ): Promise<Written>;
  /** Edits a lesson's text, and gives `finish` the result. Undefined if it is to be written anew after all. */
  edit(
    ctx: RunContext,
    request: { task: Task; lesson: LessonBrief; edit: NonNullable<Task["edit"]> },
    finish: Finish,
  ): Promise<Written | undefined>;
}

/** One document to write. A replay skips `write` if the document was finished from the same `inputs`. */
export interface Assignment {
  attributes: Attributes;
  inputs: Provenance["inputs"];
  write(ctx: RunContext): Promise<Written>;
}
