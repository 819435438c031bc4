export type Tab = "conversation" | "panel" | "timeline" | "files" | "checkpoints" | "report";

export function coursePath(slug: string, tab?: Tab): string {
  return `/courses/${encodeURIComponent(slug)}${tab ? `/${tab}` : ""}`;
}

export function documentPath(slug: string, documentId: string): string {
  return `${coursePath(slug)}/documents/${documentId}`;
}

/** A course, or the run of a programmer's workflow. */
export interface Named {
  kind?: string | null;
  slug: string;
}

export function isWorkflow({ kind }: Named): boolean {
  return kind === "workflow";
}

export function pathOf(named: Named, tab?: Tab): string {
  return isWorkflow(named)
    ? `/runs/${encodeURIComponent(named.slug)}${tab ? `/${tab}` : ""}`
    : coursePath(named.slug, tab);
}
