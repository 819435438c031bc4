import type { CourseFile } from "@dogear/formats/archive";
import type { ExportedAs } from "@dogear/formats/recognise";
import { type Choices, isEmptyFile, looksLikeLessonFile } from "@dogear/formats/recognise";
import { countsAsMaterial } from "@dogear/formats/sources";
import { fold } from "@dogear/formats/text";
import {
  type Attributes,
  bytesContent,
  type Content,
  type RevisionView,
  type StreamedContent,
} from "@dogear/state";
import type { Origins } from "../../identity/follow-edit.ts";
import { ofKind } from "../../model/documents.ts";
import { isUnderSources } from "../../model/material.ts";
import { type SourceText, sourceTextOf } from "./source-text.ts";

/** A new or changed file, with the slow work on it already done, so that none happens under the course's lock. */
export interface Incoming extends CourseFile {
  /** Set when it is known to be a new revision of this document. */
  documentId: string | undefined;
  /** Set when it has the text of one of that document's earlier revisions. */
  earlier?: RevisionView | undefined;
  content: Content | StreamedContent;
  /** Set when it could be source material. */
  source: SourceText | undefined;
  /** Set when it has just been fetched from the web: the attributes that say from where, and when. */
  fetched?: Attributes;
  /** Set when it comes from one of Dogear's own exports. */
  exported?: ExportedAs;
}

/** All that is to be taken into a course at once. */
export interface Intake {
  files?: Incoming[];
  /** Ids of documents that a person deleted. */
  deleted?: string[];
  /** Ids of documents whose files have gone from one folder. That deletes them from no other. */
  absent?: string[];
  /** The names at the top of the folder that the files are from, where some of what it holds was not brought. */
  top?: string[];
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

/** In a folder of nothing but material, that is the prose in a folder named for it, or loose at the top. */
export function mayBeSource(path: string): boolean {
  const name = fold(path);
  const isPlaced =
    SOURCE_FOLDER.test(name) ||
    (!name.includes("/") && !HOUSEKEEPING.test(name) && !looksLikeLessonFile(path));
  const counts = countsAsMaterial(path);
  return counts === "loose" ? isPlaced : counts === "under-sources" && isUnderSources(path);
}

/** Where the course has, or had, a source. A file there is read as one, wherever that is. */
export function sourcePaths(documents: readonly RevisionView[]): Set<string> {
  return new Set(ofKind(documents, "source").map(({ path }) => path));
}

export async function prepare(
  file: CourseFile,
  documentId?: string,
  { isSource = false } = {},
): Promise<Incoming> {
  const content = file.streamed ?? (await bytesContent(file.bytes, { blank: isEmptyFile(file) }));
  const source = isSource || mayBeSource(file.path) ? await sourceTextOf(file) : undefined;
  return { ...file, documentId, content, source };
}
