import type { Damage, DocumentActivity, RevisionView, RunView } from "@dogear/state";
import type { Doubts } from "../identity/doubts.ts";
import type { PlanItem, Planning } from "../kinds/kind.ts";
import type { Course } from "../model/load-course.ts";
import type { Aspect, CommentedPassage, Order } from "../model/order.ts";

/** Everything that a plan depends on, other than a person's choices. */
export interface Situation extends Pick<Planning, "sourceDrift" | "outdatedDrafts"> {
  course: Course;
  /** The latest run, and what was confirmed for it if it is unfinished. */
  run: RunView | undefined;
  pending: Order | undefined;
  activity: ReadonlyMap<string, DocumentActivity>;
  /** The saved turns of the unfinished run's review panels. Read only for a quote or a start. */
  turns?: ReadonlyMap<string, number> | undefined;
  /** What the unfinished run has spent of real money. Read only for a quote or a start. */
  spentMicros?: number | undefined;
  /** Lessons, quizzes and projects whose current revision fails its checksum, each with its newest good one. */
  damaged: ReadonlyMap<string, RevisionView | undefined>;
  /** Quizzes that a folder or an upload left as broken YAML, each with its file and line. */
  broken: ReadonlyMap<string, string>;
  /** All that a resume might have used and is damaged: current revisions, and the unfinished run's steps and drafts. */
  damage: readonly Damage[];
  /** The fact checks that were shown none of what has since changed in the sources. */
  unaffectedChecks?: ReadonlySet<string> | undefined;
  /** The stale lessons that a few edits can bring up to date. Read only for a quote or a start that may update. */
  small?: ReadonlySet<string> | undefined;
  /** The comments that a request for suggestions names, by the number of their lesson. */
  comments?: ReadonlyMap<string, CommentedPassage[]> | undefined;
}

/** The work that comes before the lessons. */
export interface Stages {
  extract: Aspect[];
  draft: Order["draft"];
  /** The lesson list can be built from the lesson files, free. */
  listFromFiles: boolean;
  /** A drafted curriculum is waiting for a yes. */
  awaitsApproval: boolean;
  /** What the brief must say before a curriculum can be drafted, and nothing else can supply. */
  questions: ("topic" | "audience")[];
}

export interface Plan {
  stages: Stages;
  items: PlanItem[];
  /** It is for the lessons with these numbers alone or, with none, for suggestions alone. */
  only: string[] | null;
  /** It leaves work for a later resume. */
  stopsShort: boolean;
  drift: boolean;
  /** Drift of the course as a whole, such as "expected 22, found 25". */
  outlineDrift: string | undefined;
  /** Rows of the curriculum that may be old lessons under new titles, or new ones. */
  doubts: Doubts;
  /** There is drift that the choices say nothing about, or a doubt that is open. */
  undecided: boolean;
}
