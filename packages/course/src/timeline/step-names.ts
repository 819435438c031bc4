import { placeOfKey } from "@dogear/state";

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

/**
 * A phase or a milestone already shows as its stage or its checkpoint, and the rest are the engine's own records.
 * A sleep has no step but its deadline, so that one stays.
 */
export function isBookkeeping(stepKey: string): boolean {
  return /\/(?:(?:phase:|milestone:|@receive:)[^/]*(?:\/@deadline)?|@note|@failure|@withdrawn)$/.test(
    stepKey,
  );
}

const MARKS = { send: "Message", sleep: "Sleep", approval: "Question" };

/** A programmer's own names are shown as they are. */
export function stepName(stepKey: string, ofCourse: boolean): string {
  const last = stepKey.slice(stepKey.lastIndexOf("/") + 1);
  if (last.startsWith("@")) {
    const { mark, name } = placeOfKey(stepKey);
    return mark === "send" || mark === "sleep" || mark === "approval" ? `${MARKS[mark]}: ${name}` : name;
  }
  const name = decodeURIComponent(last);
  if (!ofCourse) return name;
  const rewrite = /^rewrite:(\d+)$/.exec(name);
  if (rewrite) return `Rewrite ${rewrite[1]}, after the quality check`;
  const condense = /^condense:\d+:(.*):(\d+)$/s.exec(name);
  if (condense) return `Condense ${condense[1]}, part ${condense[2]}`;
  return NAMES[name] ?? name;
}
