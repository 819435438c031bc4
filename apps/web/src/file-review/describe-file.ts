import type { Inputs, Outputs } from "@dogear/api";

export type ReviewedFile = Outputs["files"]["review"][number];
export type Assignment = Omit<Inputs["files"]["assign"], "slug">;

/** Each lesson's title, by its id. */
export type LessonTitles = ReadonlyMap<string, string>;

export function lessonName(id: string, titles: LessonTitles): string {
  return [`Lesson ${id}`, titles.get(id)].filter(Boolean).join(" · ");
}

/** What a file was taken to be. */
export function roleOf(
  { match, kind, role, lessonIds: [id], detail, material }: ReviewedFile,
  titles: LessonTitles,
): string {
  if (material === "left-out") return "Material that is left out";
  if (match === "unused")
    return kind === "lesson" ? "A lesson that the curriculum no longer lists" : "Kept as it is";
  if (kind === "lesson" && id !== undefined) return lessonName(id, titles);
  return detail ? `${role} · ${detail}` : role;
}

/** What it would make sense to offer for a file. The brief and the curriculum change by picking another. */
export function possibleRoles({ kind, path }: ReviewedFile): { prose: boolean; curriculum: boolean } {
  const loose = ["file", "lesson", "source"].includes(kind);
  return {
    prose: loose && /\.(?:md|markdown|mdx|txt)$/i.test(path),
    curriculum: loose && /\.(?:ya?ml|json)$/i.test(path),
  };
}
