import { DogearError } from "@dogear/errors";
import type { CourseFile } from "../archive/course-file.ts";
import { decodeText } from "../text/decode-text.ts";
import { readYaml } from "../text/read-yaml.ts";
import { wordsOf } from "../text/words.ts";
import { countOf, fieldsOf, nestedFields, textAt, textOf, type YamlField } from "../text/yaml-tree.ts";
import { RECORD_PATH } from "./export-record.ts";

/** What `.state/*.yaml` claims. Lesson files outrank it. */
export interface FolderState {
  curriculumApproved: boolean;
  lessonsTotal: number | undefined;
  /** As written: bare ids, file stems or paths. */
  completed: string[];
  warnings: string[];
}

const TOTAL_KEYS = ["lessons_total", "total_lessons", "lesson_count"];
const COMPLETED_KEYS = ["completed_list", "completed_lessons", "lessons_completed", "completed"];

interface SavedState extends Omit<FolderState, "warnings"> {
  generating: boolean;
  savedAt: number;
}

export function isStatePath(path: string): boolean {
  return /^\.state\//i.test(path);
}

/** Anything else under `.state` is another tool's business, and is not read. */
export function isReadState(path: string): boolean {
  return /\.ya?ml$/i.test(path) || path === RECORD_PATH;
}

/** What the files in `.state` claim together. Never throws: a corrupt one is a warning. */
export function readStateFiles(files: CourseFile[]): FolderState {
  const warnings: string[] = [];
  const states: SavedState[] = [];
  for (const { path, bytes } of files.filter(({ path }) => isStatePath(path) && /\.ya?ml$/i.test(path))) {
    try {
      const fields = readYaml(decodeText(bytes), path).flatMap((document) => nestedFields(document));
      if (fields.length > 0) states.push(toState(fields, path));
      else warnings.push(`${path} holds no saved state, and was ignored.`);
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      warnings.push(`${error.message} The file was ignored.`);
    }
  }
  // The stage comes before the time, which some tools write without a zone.
  states.sort((a, b) => Number(b.generating) - Number(a.generating) || b.savedAt - a.savedAt);
  return {
    curriculumApproved: states.some((state) => state.curriculumApproved),
    lessonsTotal: states.find((state) => state.lessonsTotal !== undefined)?.lessonsTotal,
    completed: states.find((state) => state.completed.length > 0)?.completed ?? [],
    warnings,
  };
}

function toState(fields: YamlField[], path: string): SavedState {
  const checkpoint = wordsOf(textAt(fields, ["checkpoint"]) ?? path).join(" ");
  const generating = /lessons? (progress|generat|complete)/.test(checkpoint);
  const approved = textAt(fields, ["curriculum_approved"]);
  const under = (keys: string[]) =>
    fields.filter(({ words }) => keys.includes(words.join("_"))).map(({ value }) => value);
  const completed = under(COMPLETED_KEYS)
    .flatMap((value) => (value.kind === "list" ? value.items : []))
    .flatMap((item) => textOf(item) ?? textAt(fieldsOf(item), ["id", "lesson_id", "file", "path"]) ?? []);
  return {
    generating,
    curriculumApproved:
      approved === undefined
        ? generating || /curriculum approv/.test(checkpoint)
        : /^(true|yes)$/i.test(approved),
    lessonsTotal: under(TOTAL_KEYS)
      .map(countOf)
      .find((count) => count),
    completed: [...new Set(completed)],
    savedAt: Date.parse(textAt(fields, ["timestamp"]) ?? "") || 0,
  };
}
