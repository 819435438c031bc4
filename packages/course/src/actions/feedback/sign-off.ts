import { newId } from "@dogear/db";
import { badInput, DogearError, listBriefly } from "@dogear/errors";
import { audit, listRevisions, sameBytes, storableText } from "@dogear/state";
import { z } from "zod";
import { changeFeedback, type Member, notYours, requireReadable } from "./change-feedback.ts";
import { settleRequests, tellOfRequest, tellOfSignOff, withdrawSignOffNotice } from "./tell.ts";

/** Signs off the text that the person was reading, at `base`. It is refused if that is no longer the text. */
export function signOff(member: Member, { documentId, base }: { documentId: string; base: number }) {
  const { person, role } = member;
  return changeFeedback(member, async (log, subjects) => {
    const subject = requireReadable(subjects, documentId);
    const { head, label } = subject;
    const theirs = { documentId, personId: person.id };
    const request = await log.tx.signOffRequest.findFirst({ where: theirs });
    if (role === "viewer" && !request)
      throw notYours("A viewer can sign off only what they were asked to.", "An editor can ask you.");

    const history = await listRevisions(log.tx, log.workspaceId, documentId);
    if (!history.some(({ position, sha256 }) => position === base && sameBytes(sha256, head.sha256))) {
      throw new DogearError({
        kind: "conflict",
        code: "text-changed",
        message: `${label} was changed while you were reading it, so it was not signed off.`,
        hint: "Read it as it is now, and sign that off.",
      });
    }

    const signed = { ...theirs, position: head.position };
    await log.tx.signOff.deleteMany({ where: signed });
    await log.tx.signOff.create({ data: { ...signed, name: person.name } });
    await audit(log, "signed-off", `${label}, as it was at position ${head.position}`);
    if (!request || request.answeredAt) return;
    await log.tx.signOffRequest.updateMany({ where: theirs, data: { answeredAt: new Date() } });
    await settleRequests(log, subjects, [request]);
    if (request.askerId) await tellOfSignOff(log, person, subject, request.askerId);
  });
}

/** Takes back the person's own sign-offs of a document, of whichever text, so that no restore brings one back. */
export function withdrawSignOff(member: Member, documentId: string): Promise<void> {
  return changeFeedback(member, async (log, subjects) => {
    const { label } = requireReadable(subjects, documentId);
    const { count } = await log.tx.signOff.deleteMany({ where: { documentId, personId: member.person.id } });
    if (count === 0) return;
    await withdrawSignOffNotice(log, documentId, member.person.id);
    await audit(log, "withdrew-sign-off", label);
  });
}

export const signOffRequestSchema = z.object({
  documentIds: z.array(z.uuid()).min(1).max(5000),
  personId: z.uuid(),
  note: z.string().trim().max(2000).overwrite(storableText).default(""),
});

/** Asks someone on the team to read documents and sign them off. It takes the place of any earlier request of them. */
export function askToSignOff(member: Member, request: z.infer<typeof signOffRequestSchema>): Promise<void> {
  const { personId, note } = request;
  const documentIds = [...new Set(request.documentIds)];
  return changeFeedback(member, async (log, all) => {
    const subjects = documentIds.map((documentId) => requireReadable(all, documentId));
    const asked = await log.tx.user.findUnique({ where: { id: personId } });
    if (!asked) throw badInput("unknown-person", "That person is not on the team.", "Choose someone else.");

    const where = { personId, documentId: { in: documentIds } };
    const earlier = await log.tx.signOffRequest.findMany({ where });
    await log.tx.signOffRequest.deleteMany({ where });
    const shared = { personId, note, batch: newId(), askerId: member.person.id };
    await log.tx.signOffRequest.createMany({
      data: documentIds.map((documentId) => ({ ...shared, documentId })),
    });
    await settleRequests(log, all, earlier);
    await tellOfRequest(log, member.person, subjects, shared);
    await audit(log, "asked-to-sign", `${asked.email}: ${listBriefly(subjects.map(({ label }) => label))}`);
  });
}

/** An editor takes a request back, or the person who was asked declines it. */
export function withdrawRequest(
  member: Member,
  which: { documentId: string; personId: string },
): Promise<void> {
  const { documentId, personId } = which;
  return changeFeedback(member, async (log, subjects) => {
    if (member.role === "viewer" && personId !== member.person.id)
      throw notYours("That request is of someone else.", "An editor can take it back.");
    const subject = subjects.get(documentId);
    const where = { documentId, personId };
    const request = subject && (await log.tx.signOffRequest.findFirst({ where, include: { person: true } }));
    if (!subject || !request) return;
    await log.tx.signOffRequest.deleteMany({ where });
    await settleRequests(log, subjects, [request]);
    await audit(log, "withdrew-request", `${request.person.email}: ${subject.label}`);
  });
}
