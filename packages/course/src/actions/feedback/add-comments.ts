import type { Database } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { normaliseText } from "@dogear/formats/text";
import { audit, type Log, listRevisions, storableText } from "@dogear/state";
import { z } from "zod";
import { isWritten } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { anchorSchema, carryAnchor, markAnchor } from "./anchors.ts";
import {
  changeFeedback,
  type Member,
  requireReadable,
  type Subject,
  type Subjects,
} from "./change-feedback.ts";
import { requireThread } from "./read-threads.ts";
import { type Earlier, tellOfComment } from "./tell.ts";

export const commentTextSchema = z
  .string()
  .trim()
  .min(1, "Write a comment first.")
  .max(5000, "A comment can have at most 5,000 characters.")
  .overwrite(storableText);

export const guestNameSchema = z
  .string()
  .overwrite((name) => normaliseText(name).replace(/\p{Bidi_Control}/gu, ""))
  .trim()
  .min(1, "Give your name.")
  .max(80, "A name can have at most 80 characters.");

/** `mentions` has the ids of people. One counts only if the text has "@" and that person's name. */
export const remarkSchema = z.object({
  text: commentTextSchema,
  mentions: z.array(z.uuid()).max(50).optional(),
});
export type Remark = z.infer<typeof remarkSchema>;

/** `base` is the position of the revision that its author was reading. By default it is today's. */
export const newThreadSchema = remarkSchema.extend({
  documentId: z.uuid(),
  base: z.int32().optional(),
  anchor: anchorSchema,
});
type NewThread = z.infer<typeof newThreadSchema>;

/** Someone with no account, whose link the caller has found to be valid and to allow comments. */
export interface Guest {
  db: Database;
  course: CourseRef;
  linkId: string;
  name: string;
}

/** A guest has no id. */
type Author = { id?: string; name: string };

const MOST_THROUGH_A_LINK = 2000;

export function startThread(member: Member, thread: NewThread): Promise<{ threadId: string }> {
  return changeFeedback(member, (log, subjects) => begin(log, subjects, member.person, thread, null));
}

export function reply(member: Member, { threadId, ...remark }: Remark & { threadId: string }): Promise<void> {
  return changeFeedback(member, (log, subjects) =>
    answer(log, subjects, member.person, { id: threadId }, remark),
  );
}

export function startGuestThread(guest: Guest, thread: Omit<NewThread, "mentions">) {
  return asGuest(guest, (log, subjects) => begin(log, subjects, { name: guest.name }, thread, guest.linkId));
}

export function replyAsGuest(guest: Guest, { threadId, text }: { threadId: string; text: string }) {
  const { name, linkId } = guest;
  return asGuest(guest, (log, subjects) =>
    answer(log, subjects, { name }, { id: threadId, linkId }, { text }),
  );
}

function asGuest<T>(guest: Guest, change: (log: Log, subjects: Subjects) => Promise<T>): Promise<T> {
  // Its opening words keep a guest who types a member's address from passing for them in the audit log.
  const actor = `a guest with a shared link, as "${guest.name}"`;
  return changeFeedback({ ...guest, actor }, async (log, subjects) => {
    const left = await log.tx.comment.count({ where: { isGuest: true, thread: { linkId: guest.linkId } } });
    if (!log.wasArchived && left < MOST_THROUGH_A_LINK) return change(log, subjects);
    throw new DogearError({
      kind: "forbidden",
      code: "comments-closed",
      message: "This link takes no more comments, so yours was not saved.",
      hint: "Tell whoever sent you the link.",
    });
  });
}

async function begin(log: Log, subjects: Subjects, author: Author, given: NewThread, linkId: string | null) {
  const { documentId, base } = given;
  const subject = requireReadable(subjects, documentId);
  const read = await revisionSeen(log, subject, base);
  // A guest is shown their thread's quotation, so it is taken from today's text: earlier ones are not theirs to read.
  const [seen, anchor] = linkId
    ? [subject.head, await carryAnchor(log.tx, read, subject, given.anchor)]
    : [read, given.anchor];
  const { id } = await log.tx.thread.create({
    data: { documentId, position: seen.position, linkId, ...(await markAnchor(log.tx, seen, anchor)) },
  });
  await add(log, subject, { id, linkId, comments: [] }, author, given);
  await audit(log, "commented", subject.label);
  return { threadId: id };
}

async function revisionSeen(log: Log, { head, label }: Subject, base = head.position) {
  if (base === head.position) return head;
  const history = await listRevisions(log.tx, log.workspaceId, head.documentId);
  const seen = history.find(({ position }) => position === base);
  if (isWritten(seen)) return seen;
  throw badInput("unknown-version", `${label} has no such version.`, "Open it again, and comment on that.");
}

/** A reply to a resolved thread opens it again, since nobody would otherwise see it. */
async function answer(
  log: Log,
  subjects: Subjects,
  author: Author,
  where: { id: string; linkId?: string },
  remark: Remark,
) {
  const { thread, subject } = await requireThread(log, subjects, where);
  await log.tx.thread.update({ where: { id: thread.id }, data: { resolvedBy: null, resolvedAt: null } });
  await add(log, subject, thread, author, remark);
  await audit(
    log,
    "commented",
    `${subject.label}, in a reply${thread.resolvedAt ? " that reopened its thread" : ""}`,
  );
}

async function add(log: Log, subject: Subject, thread: Earlier, author: Author, remark: Remark) {
  const comment = await log.tx.comment.create({
    data: {
      threadId: thread.id,
      personId: author.id ?? null,
      authorName: author.name,
      isGuest: !author.id,
      text: remark.text,
      mentions: author.id ? await mentionedIn(log, remark) : [],
    },
  });
  await tellOfComment(log, subject, comment, thread);
}

export async function mentionedIn({ tx }: Log, { text, mentions = [] }: Remark): Promise<string[]> {
  const people = mentions.length > 0 ? await tx.user.findMany({ where: { id: { in: mentions } } }) : [];
  return people.filter(({ name }) => text.includes(`@${name}`)).map(({ id }) => id);
}
