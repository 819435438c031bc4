import type { Database, Prisma } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import { type CourseRef, loadCourse } from "../../model/load-course.ts";
import { placeOf, type ThreadPlace } from "./anchors.ts";
import { type Subjects, subjectsOf } from "./change-feedback.ts";

interface GuestCommentView {
  id: string;
  /** A name, never an address. */
  author: string;
  isGuest: boolean;
  text: string;
  createdAt: Date;
  edited: boolean;
}

/** All that the holder of a link may know of a thread. */
export interface GuestThreadView {
  id: string;
  documentId: string;
  /** The passage or the question as it was when the thread began. Empty if it is about the whole. */
  quote: string;
  place: ThreadPlace;
  resolved: boolean;
  comments: GuestCommentView[];
}

export interface ThreadView extends GuestThreadView {
  /** A guest began it, so whoever holds that link can read all of it. */
  throughLink: boolean;
  resolvedBy: string | undefined;
  comments: (GuestCommentView & { personId: string | undefined; mentions: string[] })[];
}

/** Those of a course, or of one document. In the course's order, and then oldest first. */
export function listThreads(db: Database, course: CourseRef, documentId?: string): Promise<ThreadView[]> {
  return viewThreads(db.prisma, course, documentId ? { documentId } : {});
}

/** Only those that were begun through this link. */
export async function listGuestThreads(
  db: Database,
  course: CourseRef,
  linkId: string,
  documentId?: string,
): Promise<GuestThreadView[]> {
  const threads = await viewThreads(db.prisma, course, { linkId, ...(documentId && { documentId }) });
  return threads.map(({ id, documentId, quote, place, resolved, comments }) => ({
    ...{ id, documentId, quote, place, resolved },
    comments: comments.map(({ personId, mentions, ...shown }) => shown),
  }));
}

export async function viewThreads(
  db: Reader,
  course: CourseRef,
  where: Prisma.ThreadWhereInput,
): Promise<ThreadView[]> {
  const threads = await findThreads(db, course.id, where);
  if (threads.length === 0) return [];
  const views: ThreadView[] = [];
  for (const subject of subjectsOf(await loadCourse(db, course)).values()) {
    const own = threads.filter(({ documentId }) => documentId === subject.documentId);
    for (const thread of own) views.push(viewOf(thread, await placeOf(db, subject, thread)));
  }
  return views;
}

export type StoredThread = Awaited<ReturnType<typeof findThreads>>[number];

/** A thread quotes its revision, so it is withheld with it. */
async function findThreads(db: Reader, workspaceId: string, where: Prisma.ThreadWhereInput) {
  const oldestFirst = [{ createdAt: "asc" as const }, { id: "asc" as const }];
  const threads = await db.thread.findMany({
    where: { ...where, revision: { document: { workspaceId } } },
    include: {
      comments: { orderBy: oldestFirst },
      revision: { select: { document: { select: { withheldThrough: true } } } },
    },
    orderBy: oldestFirst,
  });
  return threads.filter(({ position, revision }) => position > revision.document.withheldThrough);
}

export async function requireThread(
  { tx, workspaceId }: { tx: Reader; workspaceId: string },
  subjects: Subjects,
  where: Prisma.ThreadWhereInput,
) {
  const [thread] = await findThreads(tx, workspaceId, where);
  const subject = thread && subjects.get(thread.documentId);
  if (thread && subject) return { thread, subject };
  throw threadNotFound();
}

export function threadNotFound(): DogearError {
  return new DogearError({
    kind: "not-found",
    code: "thread-not-found",
    message: "That comment is not there, so nothing was changed.",
    hint: "It may have been deleted. Look at the comments again.",
  });
}

function viewOf(thread: StoredThread, place: ThreadPlace): ThreadView {
  const { id, documentId, quote, linkId, resolvedBy, comments } = thread;
  return {
    ...{ id, documentId, quote, place },
    throughLink: linkId !== null,
    resolved: resolvedBy !== null,
    resolvedBy: resolvedBy ?? undefined,
    comments: comments.map(({ id, authorName, isGuest, text, createdAt, editedAt, personId, mentions }) => ({
      ...{ id, author: authorName, isGuest, text, createdAt, edited: editedAt !== null },
      ...{ personId: personId ?? undefined, mentions },
    })),
  };
}
