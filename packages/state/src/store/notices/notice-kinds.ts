const RUN_NOTICES = [
  "run-failed",
  "run-needs-money",
  "run-needs-model",
  "run-needs-answer",
  "run-part-done",
  "run-finished",
] as const;

const PEOPLES_NOTICES = ["mention", "reply", "guest-comment", "sign-off-asked", "sign-off-given"] as const;

export const NOTICE_KINDS = [...RUN_NOTICES, ...PEOPLES_NOTICES] as const;

export type NoticeKind = (typeof NOTICE_KINDS)[number];
export type RunNoticeKind = (typeof RUN_NOTICES)[number];
export type PeoplesNoticeKind = (typeof PEOPLES_NOTICES)[number];
