import { type Named, wordsFor } from "./workspace-kinds.ts";

export type Tab =
  | "conversation"
  | "panel"
  | "timeline"
  | "files"
  | "sources"
  | "checkpoints"
  | "report"
  | "feedback"
  | "publishing";

export function coursePath(slug: string, tab?: Tab): string {
  return pathOf({ slug }, tab);
}

export function documentPath(slug: string, documentId: string): string {
  return `${coursePath(slug)}/documents/${documentId}`;
}

/** At a document's page, if one is given. */
export function previewPath(slug: string, documentId?: string): string {
  return `/preview/${encodeURIComponent(slug)}${documentId ? `?at=${documentId}` : ""}`;
}

export function pathOf(named: Named, tab?: Tab): string {
  return `${wordsFor(named).root}/${encodeURIComponent(named.slug)}${tab ? `/${tab}` : ""}`;
}

/** Where to load the image that a link in the course's file `from` names. */
export function imageAddress(slug: string, from: string, link: string): string {
  return `/api/v1/courses/${encodeURIComponent(slug)}/image?${new URLSearchParams({ from, link })}`;
}
