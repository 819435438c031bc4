import { badInput } from "@dogear/errors";
import type { CourseFile } from "../archive/course-file.ts";
import { fold } from "../text/words.ts";

/** Where Dogear puts each, and the name that outranks all others in a folder. */
export const INPUT_PATHS = { brief: "COURSE-BRIEF.md", curriculum: "curriculum.yaml" };

const KINDS = {
  brief: {
    canonical: INPUT_PATHS.brief,
    pattern: /^(?!\d+\.\d)(?:.*[^a-z]|course|kurs)?brief(?:ing)?(?:[^a-z].*)?\.(?:md|markdown|txt)$/,
  },
  curriculum: {
    canonical: INPUT_PATHS.curriculum,
    pattern: /(?:curricul(?:um|o|a)|syllabus|lehrplan).*\.ya?ml$/,
  },
};

/** Whether a file is named, and placed, as a brief or a curriculum would be. */
export function isNamedAs(kind: keyof typeof KINDS, path: string): boolean {
  return !/^\.|\//.test(path) && KINDS[kind].pattern.test(fold(path));
}

/** The brief or the curriculum: the chosen file, else the best named at the top of the folder. Never a toss-up. */
export function pickFile(
  kind: keyof typeof KINDS,
  files: CourseFile[],
  chosen: string | undefined,
  warnings: string[],
): CourseFile | undefined {
  const choice = files.find(({ path }) => path === chosen);
  if (choice) return choice;

  const { canonical } = KINDS[kind];
  const candidates = files.filter(({ path }) => isNamedAs(kind, path));
  const stem = (path: string) =>
    fold(path)
      .replace(/\.\w+$/, "")
      .replace(/[ _]/g, "-");
  const [best, ...tied] =
    [
      candidates.filter(({ path }) => path === canonical),
      candidates.filter(({ path }) => fold(path) === fold(canonical)),
      candidates.filter(({ path }) => stem(path) === stem(canonical)),
    ].find((found) => found.length > 0) ?? candidates;
  const names = (list: CourseFile[]) => new Intl.ListFormat("en").format(list.map(({ path }) => path));
  if (!best) return undefined;
  if (tied.length > 0) {
    throw badInput(
      `ambiguous-${kind}`,
      `More than one file could be the ${kind}: ${names([best, ...tied])}.`,
      `Rename the right one to ${canonical}, or move the others out of the folder.`,
    );
  }
  const unused = candidates.filter((file) => file !== best);
  if (unused.length > 0) warnings.push(`${best.path} is used as the ${kind}, and not ${names(unused)}.`);
  return best;
}
