import ignore, { type Ignore } from "ignore";
import type { CourseFile } from "../archive/course-file.ts";
import { CONTENTS_PATH } from "../curriculum/paths.ts";
import { PUBLISHING_PATH } from "../publishing/publishing.ts";
import { countsAsMaterial, sourceFormat } from "../sources/source-kind.ts";
import { decodeText } from "../text/decode-text.ts";
import { isHiddenPath, isTextPath } from "./ignored-path.ts";
import { looksLikeLessonFile } from "./list-from-files.ts";
import { isNamedAs } from "./pick-file.ts";

/** Why a file is never taken in, as the end of "It is…". */
export const PRIVATE_REASONS = {
  hidden: "hidden",
  backup: "a database backup",
  dogearignore: "named in .dogearignore",
  gitignore: "named in .gitignore",
} as const;
export type PrivateReason = keyof typeof PRIVATE_REASONS;

export interface PrivateFile {
  /** A folder's ends in "/". */
  path: string;
  reason: PrivateReason;
}

/** How a pg_dump archive begins. A backup can have any name. */
export const BACKUP_OPENING = Buffer.from("PGDMP");

export function isBackup(opening: Uint8Array): boolean {
  return BACKUP_OPENING.equals(opening.subarray(0, BACKUP_OPENING.length));
}

const NAMED_AT_MOST = 10;

export function describePrivate(files: readonly PrivateFile[]): string[] {
  if (files.length === 0) return [];
  const named = files
    .slice(0, NAMED_AT_MOST)
    .map(({ path, reason }) => `${path} (${PRIVATE_REASONS[reason]})`);
  const more = files.length > named.length ? `, and ${files.length - named.length} more` : "";
  return [`Not taken in, because they may be private: ${named.join(", ")}${more}.`];
}

type RuleFile = "dogearignore" | "gitignore";

/** What a course folder's ignore files say, by git's rules: each speaks for its own folder, and the nearest wins. */
export class IgnoreRules {
  readonly #top: string;
  readonly #ofCourse: ReadonlySet<string>;
  readonly #rules: Record<RuleFile, Map<string, Ignore>> = { dogearignore: new Map(), gitignore: new Map() };

  /**
   * `top` is the course's place, ending in "/", in a repository or a zip whose ignore files reach into it.
   * `ofCourse` are paths that are known to be part of the course, whatever they look like.
   */
  constructor({ top = "", ofCourse = [] }: { top?: string; ofCourse?: readonly string[] } = {}) {
    this.#top = top;
    this.#ofCourse = new Set(ofCourse.flatMap(stepsTo));
  }

  /** An ignore file, by its path from outside `top`. */
  add({ path, bytes }: CourseFile): void {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const kind = path.endsWith(".gitignore") ? "gitignore" : "dogearignore";
    const rules = ignore({ allowRelativePaths: true }).add(decodeText(bytes).normalize());
    // A repository that ignores the whole course says nothing about which of its files are private.
    const isAbove = this.#top.startsWith(folder) && folder !== this.#top;
    if (isAbove && rules.ignores(this.#top.slice(folder.length).normalize())) return;
    this.#rules[kind].set(folder.normalize(), rules);
  }

  /** Why a file, or a folder that ends in "/", is kept out, if it is. */
  bars(path: string): PrivateReason | undefined {
    if (isHiddenPath(path)) return "hidden";
    if (this.#names("dogearignore", path)) return "dogearignore";
    const isOut = (step: string) =>
      this.gitIgnores(step) && !this.#ofCourse.has(step) && !mayBeOfCourse(step);
    return stepsTo(path).some(isOut) ? "gitignore" : undefined;
  }

  /** People keep sources and generated lessons out of git, so this alone does not bar a file. */
  gitIgnores(path: string): boolean {
    return this.#names("gitignore", path);
  }

  #names(kind: RuleFile, path: string): boolean {
    const rules = this.#rules[kind];
    if (rules.size === 0) return false;
    return stepsTo(path).some((step) => {
      const whole = `${this.#top}${step}`.normalize();
      for (const folder of ["", ...stepsTo(whole).slice(0, -1)].reverse()) {
        const said = rules.get(folder)?.test(whole.slice(folder.length));
        if (said?.ignored || said?.unignored) return said.ignored;
      }
      return false;
    });
  }
}

/** "a/", "a/b/" and "a/b/c", for "a/b/c". */
function stepsTo(path: string): string[] {
  return [...path.matchAll(/\/|(?<!\/)$/g)].map(({ index }) => path.slice(0, index + 1));
}

const COURSE_FOLDER = /^(?:sources|assessments|transcripts)\//i;

/** By its name alone. Only the intake can tell whether it is. */
function mayBeOfCourse(path: string): boolean {
  if (path.endsWith("/")) return COURSE_FOLDER.test(path) || holdsLessons(path);
  if (/^sources\//i.test(path)) return countsAsMaterial(path) === "loose" || sourceFormat(path) === "picture";
  if (COURSE_FOLDER.test(path)) return isTextPath(path);
  const isInput = isNamedAs("brief", path) || isNamedAs("curriculum", path);
  return (
    isInput ||
    [CONTENTS_PATH, PUBLISHING_PATH].includes(path) ||
    looksLikeLessonFile(path) ||
    isLessonPicture(path)
  );
}

function holdsLessons(folder: string): boolean {
  return looksLikeLessonFile(`${folder}introduction.md`);
}

export function isLessonPicture(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|avif|svg)$/i.test(path) && holdsLessons(path.replace(/[^/]*$/, ""));
}
