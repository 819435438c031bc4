import type { NoticeKind, StoredNotice } from "@dogear/state";
import type { Letter } from "@dogear/state/mail";

interface Wording {
  headline(facts: { title: string; sender: string; about: string }): string;
  /** What its link is for. */
  action: string;
  /** It only informs, so to open it is to deal with it. */
  news?: true;
}

type ItemKind = NoticeKind | "curriculum";

const WORDINGS: Record<ItemKind, Wording> = {
  "run-failed": { headline: ({ title }) => `${title} has failed`, action: "See why" },
  "run-needs-money": { headline: ({ title }) => `${title} is waiting for money`, action: "Decide" },
  "run-needs-model": { headline: ({ title }) => `${title} cannot use its model`, action: "See why" },
  "run-needs-answer": { headline: ({ title }) => `${title} is waiting for an answer`, action: "Answer" },
  curriculum: { headline: ({ title }) => `${title} has a curriculum to approve`, action: "Read it" },
  "run-part-done": {
    headline: ({ title }) => `${title} has done the part that was asked for`,
    action: "Open it",
    news: true,
  },
  "run-finished": { headline: ({ title }) => `${title} is finished`, action: "Open it", news: true },
  mention: {
    headline: ({ sender, about }) => `${sender} mentioned you in ${about}`,
    action: "Reply",
    news: true,
  },
  reply: { headline: ({ sender, about }) => `${sender} replied in ${about}`, action: "Reply", news: true },
  "guest-comment": {
    headline: ({ sender, about }) => `${sender} commented on ${about}`,
    action: "Reply",
    news: true,
  },
  "sign-off-asked": {
    headline: ({ sender, about }) => `${sender} asks you to sign off ${about}`,
    action: "Read it",
  },
  "sign-off-given": {
    headline: ({ sender, about }) => `${sender} signed off ${about}`,
    action: "Open it",
    news: true,
  },
};

/** A notice as a person is told it, in the inbox, by the browser and by mail. */
export function describeNotice(notice: StoredNotice) {
  const { id, sender, about, text, createdAt, asks, settled, workspace } = notice;
  const isCourse = workspace.kind === "course";
  const isApproval = isCourse && notice.kind === "run-needs-answer" && about === "curriculum";
  const kind: ItemKind = isApproval ? "curriculum" : notice.kind;
  const { headline, action, news = false } = WORDINGS[kind];
  const page = `/${isCourse ? "courses" : "runs"}/${encodeURIComponent(workspace.slug)}`;
  return {
    id,
    kind,
    headline: headline({ title: `“${workspace.title}”`, sender, about }),
    /** The course, where the headline does not name it. */
    where: sender ? workspace.title : undefined,
    text,
    action,
    href: page + (isApproval ? "#approval" : notice.path),
    news,
    asks,
    settled,
    createdAt,
  };
}

/** Every line of what somebody wrote is marked as quoted, so that none can pass for Dogear's own. */
export function letterOfNotice(notice: StoredNotice, origin: string): Letter {
  const { headline, where, text, action, href } = describeNotice(notice);
  const subject = (where ? `${headline}, in “${where}”` : headline).replace(/[\s\p{Cc}]+/gu, " ");
  const quoted = text.split(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/).map((line) => `> ${line}`);
  const unsubscribe = `${origin}/inbox`;
  const paragraphs = [
    `${subject}.`,
    ...(text ? [quoted.join("\n")] : []),
    `${action}: ${origin}${href}`,
    `-- \nYou can turn this mail off in your Dogear inbox: ${unsubscribe}`,
  ];
  return { subject, text: `${paragraphs.join("\n\n")}\n`, unsubscribe };
}
