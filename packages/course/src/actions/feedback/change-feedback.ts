import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { appendTo, type Log, type RevisionView } from "@dogear/state";
import { isPlanned, isWritten } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { survey } from "../../plan/make-plan.ts";

interface Acting {
  db: Database;
  course: CourseRef;
  actor: string;
}

/** Someone on the team, at work on one course. */
export interface Member extends Acting {
  person: { id: string; name: string };
  role: "viewer" | "editor" | "admin";
}

/** A lesson, a quiz or the project: what can be commented on and signed off. */
export interface Subject {
  documentId: string;
  kind: string;
  /** "Lesson 1.2" */
  label: string;
  /** Empty for the project, whose label says it all. */
  title: string;
  /** How a plan's choices name it. Undefined once it has left the course. */
  key: string | undefined;
  head: RevisionView;
}

/**
 * Makes one change under the course's lock, so that no edit lands between a look at the text and a sign-off. It takes
 * no position in the log, which is why a restore leaves it. The rise of the version is what open pages notice.
 */
export function changeFeedback<T>(
  { db, course, actor }: Acting,
  change: (log: Log, subjects: Subjects) => Promise<T>,
): Promise<T> {
  return appendTo(db, { workspaceId: course.id, actor }, async (log) => {
    const result = await change(log, subjectsOf(await loadCourse(log.tx, course)));
    await log.tx.workspace.updateMany({
      where: { id: course.id },
      data: { feedbackVersion: { increment: 1 } },
    });
    return result;
  });
}

export type Subjects = ReadonlyMap<string, Subject>;

/** By document, in the course's order, and then those that have left it. A withheld document is none. */
export function subjectsOf(course: Course): Subjects {
  const subjects = new Map<string, Subject>();
  for (const { documentId, kind, label, title, key, head, verdict } of survey(course))
    if (head && verdict !== "removed")
      subjects.set(documentId, {
        documentId,
        kind,
        label,
        title: kind === "project" ? "" : title,
        key,
        head,
      });
  for (const head of course.documents) {
    const { documentId, kind, path, attributes } = head;
    if (!isPlanned(kind) || subjects.has(documentId)) continue;
    const names = { label: `A removed ${kind}`, title: attributes.title ?? path, key: undefined };
    subjects.set(documentId, { documentId, kind, ...names, head });
  }
  return subjects;
}

/** It is in the course, and has text. */
export function isReadable({ key, head }: Subject): boolean {
  return key !== undefined && isWritten(head);
}

export function requireReadable(subjects: Subjects, documentId: string): Subject {
  const subject = subjects.get(documentId);
  if (subject && isReadable(subject)) return subject;
  throw new DogearError({
    kind: "not-found",
    code: "nothing-to-read",
    message: "That is not a written lesson, quiz or project of this course, so nothing was saved.",
    hint: "It may have been deleted or removed since you opened it. Look at the course again.",
  });
}

/** "Lesson 1.2: Shaping" */
export function nameOf({ label, title }: Subject): string {
  return title ? `${label}: ${title}` : label;
}

export function notYours(message: string, hint: string): DogearError {
  return new DogearError({ kind: "forbidden", code: "not-yours", message, hint });
}
