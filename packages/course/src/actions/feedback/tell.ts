import { counted } from "@dogear/basics";
import { type Log, notify, rewordNotices, settleNotices, withdrawNotices } from "@dogear/state";
import { isReadable, type Member, nameOf, type Subject, type Subjects } from "./change-feedback.ts";
import type { StoredThread } from "./read-threads.ts";

// Who is told of what, in their inbox. Each call is part of the transaction of the act itself.

type Comment = StoredThread["comments"][number];

const threadTopic = (threadId: string) => `thread/${threadId}`;
const commentTopic = ({ threadId, id }: Comment) => `${threadTopic(threadId)}/${id}`;
const requestTopic = (batch: string) => `sign-off-request/${batch}`;
const signOffTopic = (documentId: string, personId: string) => `sign-off/${documentId}/${personId}`;

function noticeOf(subject: Subject, comment: Comment) {
  const { personId, authorName: name, threadId, text } = comment;
  return {
    from: personId ? { id: personId, name } : { name },
    topic: commentTopic(comment),
    about: nameOf(subject),
    text,
    path: `/documents/${subject.documentId}?thread=${threadId}`,
  };
}

/** A thread as it was before its latest comment. */
export type Earlier = Pick<StoredThread, "id" | "linkId" | "comments">;

/** Someone with two reasons to be told is told once. */
export async function tellOfComment(log: Log, subject: Subject, comment: Comment, thread: Earlier) {
  const { personId, mentions } = comment;
  const notice = noticeOf(subject, comment);
  const earlier = thread.comments.flatMap((each) => each.personId ?? []);
  if (personId) {
    await settleNotices(log, threadTopic(thread.id), { personId });
    await notify(log, { ...notice, kind: "mention", to: mentions });
    await notify(log, { ...notice, kind: "reply", to: earlier });
    return;
  }
  // A guest's reply is of this kind too, since its mail has a limit.
  const link = thread.linkId ? await log.tx.shareLink.findUnique({ where: { id: thread.linkId } }) : null;
  await notify(log, { ...notice, kind: "guest-comment", to: earlier.concat(link?.makerId ?? []) });
  await notify(log, { ...notice, kind: "guest-comment", to: "owners" });
}

export async function tellOfEdit(log: Log, subject: Subject, comment: Comment, mentionedBefore: string[]) {
  const to = comment.mentions.filter((id) => !mentionedBefore.includes(id));
  await rewordNotices(log, commentTopic(comment), comment.text);
  await notify(log, { ...noticeOf(subject, comment), kind: "mention", to });
}

export function withdrawComment(log: Log, comment: Comment) {
  return withdrawNotices(log, commentTopic(comment));
}

export function settleThread(log: Log, threadId: string) {
  return settleNotices(log, threadTopic(threadId));
}

export function tellOfRequest(
  log: Log,
  from: Member["person"],
  subjects: Subject[],
  { batch, personId, note }: { batch: string; personId: string; note: string },
) {
  const only = subjects.length === 1 ? subjects[0] : undefined;
  return notify(log, {
    ...{ kind: "sign-off-asked", to: [personId], from, topic: requestTopic(batch), text: note },
    about: only ? nameOf(only) : `${counted(subjects.length, "part")} of the course`,
    path: only ? `/documents/${only.documentId}` : "/feedback",
  });
}

/** A request for several documents keeps asking until none is waiting that can still be signed off. */
export async function settleRequests(log: Log, subjects: Subjects, requests: readonly { batch: string }[]) {
  const readable = [...subjects.values()].filter(isReadable).map(({ documentId }) => documentId);
  for (const batch of new Set(requests.map((each) => each.batch))) {
    const waiting = await log.tx.signOffRequest.count({
      where: { batch, answeredAt: null, documentId: { in: readable } },
    });
    if (waiting === 0) await settleNotices(log, requestTopic(batch));
  }
}

export function tellOfSignOff(log: Log, from: Member["person"], subject: Subject, askerId: string) {
  const { documentId } = subject;
  return notify(log, {
    ...{ kind: "sign-off-given", to: [askerId], from, topic: signOffTopic(documentId, from.id) },
    ...{ about: nameOf(subject), path: `/documents/${documentId}` },
  });
}

export function withdrawSignOffNotice(log: Log, documentId: string, personId: string) {
  return withdrawNotices(log, signOffTopic(documentId, personId));
}
