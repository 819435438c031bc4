const DOCUMENT = /^\/document:([0-9a-f-]{36})@\d+/;

const NAMES: Record<string, string> = {
  write: "Write",
  draft: "Draft",
  approve: "Approve the curriculum",
  outline: "Write the outline",
  cast: "Choose the review panel",
  ask: "Ask a question",
  answer: "Answer the panel",
  revise: "Revise, after the review",
  transcripts: "Keep the transcripts with their lessons",
  topic: "Find the topic",
  audience: "Find the audience",
  voice: "Find the voice",
  objectives: "Find the objectives",
};

/** The document that a step is part of, or is itself. */
export function documentIn(stepKey: string): { key: string; documentId: string } | undefined {
  const [key, documentId] = DOCUMENT.exec(stepKey) ?? [];
  return key && documentId ? { key, documentId } : undefined;
}

/** These steps already show as the stage that they begin, or the checkpoint that they make. */
export function isBookkeeping(stepKey: string): boolean {
  return /^\/(?:phase|milestone):/.test(stepKey);
}

export function stepName(stepKey: string): string {
  const name = decodeURIComponent(stepKey.slice(stepKey.lastIndexOf("/") + 1));
  const rewrite = /^rewrite:(\d+)$/.exec(name);
  if (rewrite) return `Rewrite ${rewrite[1]}, after the quality check`;
  const condense = /^condense:\d+:(.*):(\d+)$/s.exec(name);
  if (condense) return `Condense ${condense[1]}, part ${condense[2]}`;
  return NAMES[name] ?? name;
}
