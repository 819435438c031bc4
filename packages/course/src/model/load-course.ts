import { badInput, DogearError } from "@dogear/errors";
import { type Brief, type CourseSetting, parseBrief } from "@dogear/formats/brief";
import type { Curriculum, LessonEntry, Module } from "@dogear/formats/curriculum";
import {
  type ApprovalView,
  listDocuments,
  type Reader,
  type RevisionView,
  readApprovals,
} from "@dogear/state";
import {
  type BlueprintInput,
  currentInput,
  type Input,
  inputAt,
  loadBlueprint,
  loadInput,
} from "./load-input.ts";

export const COURSE = "course";

export interface CourseRef {
  id: string;
  slug: string;
}

/** A course as it stands at one moment: the current revision of each document, and its inputs, parsed. */
export interface Course extends CourseRef {
  documents: RevisionView[];
  brief: Input<Brief>;
  curriculum: Input<Curriculum>;
  /** A course may have none, and a lesson may have no card in it. */
  blueprint: BlueprintInput;
  modules: Module[];
  entries: LessonEntry[];
  setting: CourseSetting;
  /** Of some revision of the curriculum: the one that lessons were last confirmed against. */
  approval: ApprovalView | undefined;
  /** The curriculum at that revision, if it is another than today's. */
  confirmed: Input<Curriculum>["good"];
}

export async function findCourse(db: Reader, slug: string): Promise<CourseRef | undefined> {
  if (slug.includes("\0")) return undefined;
  const found = await db.workspace.findFirst({
    where: { slug, kind: COURSE },
    select: { id: true, slug: true },
  });
  return found ?? undefined;
}

export async function requireCourse(db: Reader, slug: string): Promise<CourseRef> {
  const course = await findCourse(db, slug);
  if (course) return course;
  throw noSuchCourse(slug);
}

export function noSuchCourse(slug: string): DogearError {
  return new DogearError({
    kind: "not-found",
    code: "course-not-found",
    message: `There is no course or folder named "${slug}".`,
    hint: "Check the spelling or the path. `dogear status` lists the courses.",
  });
}

const NO_BRIEF = parseBrief("");

export function settingOf(
  slug: string,
  brief: Brief | undefined,
  curriculum: Curriculum | undefined,
): CourseSetting {
  return {
    title: curriculum?.title ?? brief?.title ?? slug,
    language: brief?.language ?? curriculum?.language,
    brief: (brief ?? NO_BRIEF).sections,
  };
}

/** The course now, or as it stood `at` a position in its log. */
export async function loadCourse(db: Reader, { id, slug }: CourseRef, at?: number): Promise<Course> {
  const documents = await listDocuments(db, id, at);
  const brief = await loadInput(db, id, "brief", currentInput(documents, "brief"));
  const curriculum = await loadInput(db, id, "curriculum", currentInput(documents, "curriculum"));
  const approvals = await readApprovals(db, id, at);
  const approval = curriculum.head && approvals.get(curriculum.head.documentId);
  const editedSince = approval && approval.position !== curriculum.good?.revision.position;
  return {
    id,
    slug,
    documents,
    brief,
    curriculum,
    blueprint: await loadBlueprint(db, id, currentInput(documents, "blueprint")),
    modules: curriculum.good?.parsed.modules ?? [],
    entries: curriculum.good?.parsed.lessons ?? [],
    setting: settingOf(slug, brief.good?.parsed, curriculum.good?.parsed),
    approval,
    confirmed: editedSince ? await inputAt(db, id, "curriculum", approval) : undefined,
  };
}

/** Courses share their slugs with workflows' runs, and the error says which of the two has this one. */
export async function slugTaken(db: Reader, slug: string, hint: string): Promise<DogearError> {
  const by = (await findCourse(db, slug)) ? "a course" : "a workflow's run";
  return badInput("slug-taken", `There is already ${by} "${slug}".`, hint);
}
