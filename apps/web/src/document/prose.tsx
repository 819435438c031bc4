import { memo } from "react";
import { Markdown } from "@/ui/markdown.tsx";

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\p{L}_][\p{L}\d_ -]*:)(?:.*\n)*?---[ \t]*(?:\n|$)/u;
const OPENING_HEADING = /^\s*(?:<!--.*-->\s*)?# +(.*)\n?/;

/** A document as a student would see it: without its front matter, or a title that the page already shows. */
export const Prose = memo(function Prose({ text, shownTitle }: { text: string; shownTitle?: string }) {
  const body = text
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, "")
    .replace(OPENING_HEADING, (heading, title: string) => (title.trim() === shownTitle ? "" : heading));
  return <Markdown>{body}</Markdown>;
});
