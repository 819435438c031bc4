import { isDeepStrictEqual } from "node:util";
import { escapeMarkdown } from "../text/escape-markdown.ts";
import { setField } from "./add-to-brief.ts";
import { parseBrief } from "./parse-brief.ts";

/** Gives a brief another title, in its heading and its front matter. No section changes, so nothing turns stale. */
export function retitleBrief(text: string, title: string): string {
  const before = parseBrief(text);
  const old = before.title && escapeMarkdown(before.title);
  const changes = [
    (brief: string) =>
      brief.replace(/^(?:course_)?title: .*/gm, (line) => `${line.split(":")[0]}: ${JSON.stringify(title)}`),
    (brief: string) =>
      brief.replace(/^# .*/m, (line) => (old ? line.replace(old, () => escapeMarkdown(title)) : line)),
  ];
  let retitled = text;
  for (const change of changes) {
    const changed = change(retitled);
    if (isDeepStrictEqual(parseBrief(changed).sections, before.sections)) retitled = changed;
  }
  return setField(retitled, "title", title);
}
