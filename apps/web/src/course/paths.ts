export function coursePath(slug: string, tab?: "timeline" | "files" | "checkpoints" | "report"): string {
  return `/courses/${encodeURIComponent(slug)}${tab ? `/${tab}` : ""}`;
}

export function documentPath(slug: string, documentId: string): string {
  return `${coursePath(slug)}/documents/${documentId}`;
}
