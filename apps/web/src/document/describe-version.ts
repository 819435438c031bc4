import type { Version } from "./open-document.ts";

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
