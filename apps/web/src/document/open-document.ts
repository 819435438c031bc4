import type { Outputs } from "@dogear/api";
import { documentPath } from "@/course/paths.ts";

export type OpenDocument = Outputs["document"]["get"];
export type Version = OpenDocument["history"][number];

/** `text` edits the file itself, where `edit` would show a form. */
export const VIEWS = ["read", "edit", "text", "history"] as const;
export type View = (typeof VIEWS)[number];

export function viewPath(slug: string, { documentId }: Pick<OpenDocument, "documentId">, view: View): string {
  return documentPath(slug, documentId) + (view === "read" ? "" : `?view=${view}`);
}

export function isMarkdown({ path }: OpenDocument): boolean {
  return !/\.(?:ya?ml|json)$/i.test(path);
}

/** "lesson 1.2", "the brief". A path keeps its letter case. */
export function inSentence({ label }: OpenDocument): string {
  return label.replace(/^(?:The|Lesson) /, (word) => word.toLowerCase());
}

/** What was done, and by whom. */
export function describeVersion({ presence, origin, author, sameText }: Version): {
  what: string;
  who: string;
} {
  const who = `by ${origin === "model" && author === "demo" ? "the demo model" : author}`;
  if (presence === "deleted") return { what: "Deleted", who: origin === "model" ? "" : who };
  if (presence === "blank") return { what: "Emptied", who };
  if (sameText) return { what: "Moved or kept", who: "with the same text" };
  return { what: { model: "Written", person: "Edited", import: "Imported" }[origin], who };
}
