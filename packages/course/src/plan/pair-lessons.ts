import type { RevisionView } from "@dogear/state";
import { documentIds, hasLeft, idFor, isWritten, ofKind } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import type { LessonEntry, Module } from "../curriculum/curriculum.ts";
import { entryDigest } from "./inputs.ts";
import { pairUp } from "./pair-up.ts";

interface Facts {
  digest: string | undefined;
  title: string | undefined;
  module: string | undefined;
  number: string | undefined;
  /** The number by which it is known when its title has changed. */
  confirmedNumber: string | undefined;
  /** The same, for an entry that was added since the curriculum was last confirmed. */
  addedNumber: string | undefined;
}

const all = (...parts: (string | undefined)[]) => (parts.includes(undefined) ? undefined : parts.join("\0"));

// By digest, then title, then number. Several lessons may be called "Review": the module tells them apart.
const KEYS: ((facts: Facts) => string | undefined)[] = [
  ...(["digest", "title"] as const).flatMap((name) => [
    (facts: Facts) => all(facts[name], facts.module, facts.number),
    (facts: Facts) => all(facts[name], facts.module),
    (facts: Facts) => all(facts[name], facts.number),
    (facts: Facts) => facts[name],
  ]),
  (facts) => facts.confirmedNumber,
  (facts) => facts.addedNumber,
];

/** What a lesson's document remembers of its place in the curriculum. */
export function lessonAttributes(modules: readonly Module[], entry: LessonEntry) {
  return { number: entry.id, title: entry.title, module: modules[entry.moduleIndex]?.title ?? "" };
}

function withFacts(modules: readonly Module[], entries: readonly LessonEntry[]): [LessonEntry, Facts][] {
  return entries.map((entry) => {
    const numbers = { confirmedNumber: entry.id, addedNumber: undefined };
    return [entry, { digest: entryDigest(entry), ...lessonAttributes(modules, entry), ...numbers }];
  });
}

function factsOf(document: RevisionView): Facts {
  const { title, module } = document.attributes;
  // A lesson that left the curriculum comes back only as itself, not as whatever takes its number.
  const number = hasLeft(document) ? undefined : document.attributes.number;
  const digest = document.provenance.inputs.entry;
  return { digest, title, module, number, confirmedNumber: number, addedNumber: number };
}

export interface LessonSlot {
  entry: LessonEntry;
  documentId: string;
  head: RevisionView | undefined;
  /** It was not in the curriculum as that was last confirmed. */
  added: boolean;
}

/** Each entry with its document, the lesson documents that no entry wants, and the confirmed entries that are gone. */
export function pairLessons(course: Course) {
  const { modules, entries, confirmed } = course;
  const today = withFacts(modules, entries);
  const formerly = confirmed
    ? pairUp(today, withFacts(confirmed.modules, confirmed.lessons), KEYS)
    : new Map(entries.map((entry) => [entry, entry]));

  // An unwritten lesson that shifts onto a removed one's number is not that lesson under a new title.
  const known = today.map(([entry, facts]) => {
    const confirmedNumber = formerly.get(entry)?.id;
    const addedNumber = confirmedNumber === undefined ? entry.id : undefined;
    return [entry, { ...facts, confirmedNumber, addedNumber }] as const;
  });
  const lessons = ofKind(course.documents, "lesson").sort(
    (a, b) => Number(isWritten(b)) - Number(isWritten(a)),
  );
  const heads = pairUp(
    known,
    lessons.map((lesson) => [lesson, factsOf(lesson)]),
    KEYS,
  );

  const taken = documentIds(course.documents);
  const slots = entries.map((entry): LessonSlot => {
    const head = heads.get(entry);
    const documentId = head?.documentId ?? idFor(course.id, ["lesson", entryDigest(entry)], taken);
    taken.add(documentId);
    return { entry, documentId, head, added: !formerly.has(entry) };
  });
  const paired = new Set([...heads.values(), ...formerly.values()]);
  return {
    slots,
    leftOver: lessons.filter((lesson) => !paired.has(lesson)),
    dropped: confirmed?.lessons.filter((entry) => !paired.has(entry)) ?? [],
  };
}
