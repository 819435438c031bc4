import { audit, type Log } from "@dogear/state";
import { mentionedIn, type Remark } from "./add-comments.ts";
import { changeFeedback, type Member, notYours, type Subjects } from "./change-feedback.ts";
import { requireThread, threadNotFound } from "./read-threads.ts";
import { settleThread, tellOfEdit, withdrawComment } from "./tell.ts";

export function editComment(member: Member, { commentId, ...remark }: Remark & { commentId: string }) {
  return changeFeedback(member, async (log, subjects) => {
    const { comment, subject } = await requireComment(log, subjects, commentId);
    if (comment.personId !== member.person.id)
      throw notYours("Only its author can edit a comment.", "Reply to it instead.");
    if (remark.text === comment.text) return;
    const mentions = await mentionedIn(log, {
      ...remark,
      mentions: [...comment.mentions, ...(remark.mentions ?? [])],
    });
    const data = { text: remark.text, mentions, editedAt: new Date() };
    await tellOfEdit(
      log,
      subject,
      await log.tx.comment.update({ where: { id: commentId }, data }),
      comment.mentions,
    );
    await audit(log, "edited-comment", subject.label);
  });
}

/** Other people's replies stay. A thread goes with its last comment. */
export function deleteComment(member: Member, commentId: string): Promise<void> {
  return changeFeedback(member, async (log, subjects) => {
    const { comment, thread, subject } = await requireComment(log, subjects, commentId);
    const { person, role } = member;
    const isOwn = comment.personId === person.id;
    if (!isOwn && role !== "admin" && !(role === "editor" && comment.isGuest))
      throw notYours("That comment is someone else's.", "Ask its author or an admin to delete it.");
    if (thread.comments.length === 1) await log.tx.thread.delete({ where: { id: thread.id } });
    else await log.tx.comment.delete({ where: { id: commentId } });
    await withdrawComment(log, comment);
    const whose = isOwn ? "" : `, by ${comment.isGuest ? "the guest " : ""}${comment.authorName}`;
    await audit(log, "deleted-comment", subject.label + whose);
  });
}

/** Resolves threads, or opens them again. A viewer may do so only to those that they began. */
export function resolveThreads(
  member: Member,
  threadIds: readonly string[],
  resolved: boolean,
): Promise<void> {
  return changeFeedback(member, async (log, subjects) => {
    for (const id of threadIds) {
      const { thread, subject } = await requireThread(log, subjects, { id });
      const [first] = thread.comments;
      if (member.role === "viewer" && first?.personId !== member.person.id)
        throw notYours(
          "A viewer can resolve or reopen only a thread that they began.",
          "Reply to it instead.",
        );
      if ((thread.resolvedAt !== null) === resolved) continue;
      await log.tx.thread.update({
        where: { id },
        data: { resolvedBy: resolved ? member.person.name : null, resolvedAt: resolved ? new Date() : null },
      });
      if (resolved) await settleThread(log, id);
      await audit(
        log,
        resolved ? "resolved" : "reopened",
        `${subject.label}: a comment by ${first?.authorName}`,
      );
    }
  });
}

async function requireComment(log: Log, subjects: Subjects, id: string) {
  const found = await requireThread(log, subjects, { comments: { some: { id } } });
  const comment = found.thread.comments.find((each) => each.id === id);
  if (!comment) throw threadNotFound();
  return { ...found, comment };
}
