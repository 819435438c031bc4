import { bytesContent, type Content, textContent } from "@dogear/state";
import { textNotes } from "../course/text-notes.ts";
import type { Origins } from "../identity/follow-edit.ts";
import type { Choices, CourseFile } from "../reading/course-reading.ts";
import type { ExportedAs } from "../reading/export-record.ts";
import { isEmptyFile } from "../reading/file-clues.ts";
import { looksLikeLessonFile } from "../reading/list-from-files.ts";
import { extractText } from "../sources/extract-text.ts";
import { type SourceKind, sourceKind } from "../sources/source-kind.ts";
import { fold } from "../text/words.ts";

/** A new or changed file, with the slow work on it already done, so that none happens under the course's lock. */
export interface Incoming extends CourseFile {
  /** Set when it is known to be a new revision of this document. */
  documentId: string | undefined;
  content: Content;
  /** Set when it could be source material. */
  source:
    | {
        kind: SourceKind;
        content: Content;
        characters: number;
        notes: Record<string, string>;
        warning?: string | undefined;
      }
    | undefined;
  /** Set when it comes from one of Dogear's own exports. */
  exported?: ExportedAs;
}

/** All that is to be taken into a course at once. */
export interface Intake {
  files?: Incoming[];
  /** Ids of documents that a person deleted. */
  deleted?: string[];
  choices?: Choices;
  /** What is known of the rows of a curriculum among the files. */
  origins?: Origins | undefined;
  /** Another tool's `.state/` files. They count only for a course that is new here. */
  stateFiles?: CourseFile[];
  /** Whether the curriculum was confirmed where it was exported, if that is known. */
  approved?: boolean | undefined;
  warnings?: string[];
}

const SOURCE_FOLDER =
  /^(?:sources?|fontes|fuentes|quellen|fonti|transcripts?|transcricoes|materials?|materiais|notes|notas|docs|references|research|legacy|legado)\//;
const HOUSEKEEPING = /^(?:\.|readme|licen[cs]e|changelog|contributing|todo)/;

/** Material is what lies in a folder named for it, or loose at the top. */
function mayBeSource(path: string): boolean {
  const name = fold(path);
  return (
    SOURCE_FOLDER.test(name) ||
    (!name.includes("/") && !HOUSEKEEPING.test(name) && !looksLikeLessonFile(path))
  );
}

export async function prepare(file: CourseFile, documentId?: string): Promise<Incoming> {
  const content = await bytesContent(file.bytes, { blank: isEmptyFile(file) });
  const kind = mayBeSource(file.path) ? sourceKind(file.path) : undefined;
  if (!kind) return { ...file, documentId, content, source: undefined };
  const { text, warning } = await extractText(file);
  const source = {
    kind,
    content: await textContent(text),
    characters: text.length,
    notes: textNotes(text),
    warning,
  };
  return { ...file, documentId, content, source };
}
