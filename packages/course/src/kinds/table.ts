import { count } from "@dogear/basics";
import { type Kind, PLANNED_KINDS, type PlannedKind } from "../model/documents.ts";
import type { DocumentKind, PlannedDocumentKind } from "./kind.ts";
import { lesson } from "./lesson.ts";
import { project } from "./project.ts";
import { quiz } from "./quiz.ts";
import {
  blueprint,
  brief,
  contents,
  curriculum,
  dismissals,
  figure,
  file,
  findings,
  publishing,
  source,
  sourceText,
  suggestion,
  transcript,
} from "./unplanned.ts";

/** Every kind of document, in the order in which they are listed. */
export const KINDS: { [Name in Kind]: Name extends PlannedKind ? PlannedDocumentKind : DocumentKind } = {
  brief,
  curriculum,
  blueprint,
  lesson,
  quiz,
  project,
  outline: contents,
  publishing,
  transcript,
  suggestion,
  source,
  "source-text": sourceText,
  findings,
  dismissals,
  figure,
  file,
};

const BY_NAME = new Map<string, DocumentKind>(Object.entries(KINDS));

/** Of a stored revision. A kind that this version does not know is only kept, as any other file is. */
export function kindOf({ kind }: { kind: string }): DocumentKind {
  return BY_NAME.get(kind) ?? file;
}

export function isEditable(kind: string): boolean {
  return kindOf({ kind }).editable;
}

export function labelOf({ kind, id }: { kind: PlannedKind; id: string }): string {
  return KINDS[kind].names({ id, title: "" }).label;
}

export function keyOf({ kind, id }: { kind: PlannedKind; id: string }): string {
  return KINDS[kind].names({ id, title: "" }).key;
}

/** What a view sends with a document, so that an app can count and order any kind without knowing it. */
export interface Nouns {
  noun: string;
  plural: string | undefined;
  rank: number;
}

export function nounsOf(document: { kind: string }): Nouns {
  const kind = kindOf(document);
  return { noun: kind.noun, plural: kind.plural, rank: [...BY_NAME.values()].indexOf(kind) };
}

/** "10 lessons", "5 quizzes", "the final project": whichever of them there are. */
export function countKinds(documents: readonly { kind: string }[]): string[] {
  return [...BY_NAME].flatMap(([name, { noun, plural }]) => {
    const { length } = documents.filter(({ kind }) => kind === name);
    if (length === 0) return [];
    return plural ? count(length, noun, plural) : noun;
  });
}

/** Makes an entry for each planned kind. */
export function byPlannedKind<Value>(make: (kind: PlannedKind) => Value): Record<PlannedKind, Value> {
  return Object.fromEntries(PLANNED_KINDS.map((kind) => [kind, make(kind)])) as Record<PlannedKind, Value>;
}
