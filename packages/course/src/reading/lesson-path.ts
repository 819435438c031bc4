import { createHash } from "node:crypto";
import type { LessonEntry } from "../curriculum/curriculum.ts";
import { slugify } from "../text/slugify.ts";

const SAFE_ID = /^(?=.{1,60}$)(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)[a-z\d]+(?:[._-][a-z\d]+)*$/i;

/** Where a lesson is written, such as `lessons/1.2-some-title.md`: always one legal name, inside `lessons`. */
export function lessonPath({ id, title }: Pick<LessonEntry, "id" | "title">): string {
  // The digest keeps apart ids that differ only in what a file name cannot hold.
  const name = SAFE_ID.test(id)
    ? id
    : `${slugify(id)}-${createHash("sha256").update(id).digest("hex").slice(0, 6)}`;
  return `lessons/${name}-${slugify(title)}.md`;
}
