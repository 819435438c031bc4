import { textDigest } from "@dogear/formats/text";
import { digest, type RevisionView, storableText, type Written } from "@dogear/state";

/** The kinds that a plan lists, in the order in which it plans them. */
export const PLANNED_KINDS = ["lesson", "quiz", "project"] as const;
export type PlannedKind = (typeof PLANNED_KINDS)[number];

/** Each has a row in `kinds/table.ts`. They are stored with every revision, so none is ever renamed. */
export type Kind =
  | PlannedKind
  | "brief"
  | "curriculum"
  | "blueprint"
  | "outline"
  | "publishing"
  | "transcript"
  | "source"
  | "source-text"
  | "findings"
  | "dismissals"
  | "figure"
  | "suggestion"
  | "file";

export function isPlanned(kind: string): kind is PlannedKind {
  return PLANNED_KINDS.some((planned) => planned === kind);
}

export function ofKind(documents: readonly RevisionView[], kind: Kind): RevisionView[] {
  return documents.filter((document) => document.kind === kind);
}

export function isWritten(
  revision: RevisionView | undefined,
): revision is RevisionView & { presence: "written" } {
  return revision?.presence === "written";
}

/** A source's text, or one of its figures. Each has the path of its source. */
export function isTakenFromSource({ kind }: Pick<RevisionView, "kind">): boolean {
  return kind === "source-text" || kind === "figure";
}

/** Dogear keeps it about another document. It is never a file. */
export function isInternal({ kind }: { kind: string }): boolean {
  return isTakenFromSource({ kind }) || ["findings", "dismissals", "suggestion"].includes(kind);
}

/** Whether it belongs in a folder: an emptied file is still a file. */
export function isFile(revision: RevisionView): boolean {
  return revision.presence !== "deleted" && !isInternal(revision);
}

/** A restore went back to before it was written, so it counts as never written rather than as deleted. */
export function isUndone(revision: RevisionView): boolean {
  return revision.presence === "deleted" && revision.copyOf === 0;
}

/** It was removed with its entry in the curriculum, or undone. Either way its number is no longer its own. */
export function hasLeft(revision: RevisionView): boolean {
  return !isFile(revision) && (revision.attributes.removed !== undefined || isUndone(revision));
}

/** Where in the log its text was written, however often it has been renamed or put back since. 0 if never. */
export function writtenAt(head: RevisionView | undefined): number {
  return head ? (head.copyOf ?? head.position) : 0;
}

/** The `base` to write it from. An undone document is at 0 again, so that a restore also puts its steps back. */
export function generationOf(head: RevisionView | undefined): number {
  return !head || isUndone(head) ? 0 : head.position;
}

export function documentIds(documents: readonly RevisionView[]): Set<string> {
  return new Set(documents.map(({ documentId }) => documentId));
}

export function isSimulatedText(revision: RevisionView): boolean {
  return revision.provenance.notes.simulated !== undefined;
}

/** Imported documents count as a person's, unless they say that the demo model wrote them. */
export function isByPerson(revision: RevisionView): boolean {
  return revision.origin === "person" || (revision.origin === "import" && !isSimulatedText(revision));
}

/**
 * The id of a document that does not exist yet. It follows from what the document is for, so that every
 * plan names it alike: a draft is found again, and a person and the model who both write it meet in one history.
 */
export function idFor(
  courseId: string,
  purpose: readonly string[],
  taken: ReadonlySet<string> = new Set(),
): string {
  for (let copy = 0; ; copy++) {
    const hex = digest([courseId, purpose, copy]);
    const id = `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20)}`;
    if (!taken.has(id)) return id;
  }
}

const DEMO_MARK = "dogear:simulated";
const DEMO_NOTICE = "Simulated text from Dogear's demo model. No language model wrote it.";

const DEMO_LABELS = {
  markdown: (text: string) => `${text.trimEnd()}\n\n> ${DEMO_NOTICE} <!-- ${DEMO_MARK} -->\n`,
  yaml: (text: string) => `# ${DEMO_NOTICE} (${DEMO_MARK})\n${text}`,
  // A visible line would become part of the brief's last section.
  brief: (text: string) => `${text.trimEnd()}\n\n<!-- ${DEMO_NOTICE} (${DEMO_MARK}) -->\n`,
};

/** A text without the demo's label, as for a page that says the same in its own language. */
export function withoutLabel(text: string): string {
  return text.replace(DEMO_LABELS.markdown("").trim(), "").replace(DEMO_LABELS.yaml(""), "");
}

/** What is noted of any text, whoever wrote it. The demo's label is in the text, so it survives a re-import. */
export function textNotes(text: string, ofText = textDigest(text)): Record<string, string> {
  const figures = [...new Set(text.match(/figures\/[\da-f]{12}\.[a-z]+/g))].join(" ");
  return {
    text: ofText,
    ...(text.includes(DEMO_MARK) && { simulated: "yes" }),
    ...(figures && { figures }),
  };
}

/** A model's text, ready to commit, and labelled if that model was the demo. */
export function written(
  format: keyof typeof DEMO_LABELS,
  { value, model }: { value: string; model: string },
  notes: Record<string, string> = {},
): Written {
  const text = storableText(model === "demo" ? DEMO_LABELS[format](value) : value);
  return { text, author: model, notes: { ...notes, ...textNotes(text) } };
}
