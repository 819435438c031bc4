import type { RevisionView } from "@dogear/state";
import { idFor, isUndone, isWritten, ofKind } from "../course/documents.ts";
import type { Curriculum, LessonEntry, Module } from "../curriculum/curriculum.ts";
import { entryDigest } from "./inputs.ts";
import { pairUp } from "./pair-up.ts";

type Outline = { modules: readonly Module[]; entries: readonly LessonEntry[] };
type Facts = Record<"digest" | "title" | "number" | "module", string | undefined>;

const all = (...parts: (string | undefined)[]) => (parts.includes(undefined) ? undefined : parts.join("\0"));

// By digest, then title, then number. Several lessons may be called "Review": the module tells them apart.
const KEYS: ((facts: Facts) => string | undefined)[] = [
  ...(["digest", "title"] as const).flatMap((name) => [
    (facts: Facts) => all(facts[name], facts.module, facts.number),
    (facts: Facts) => all(facts[name], facts.module),
    (facts: Facts) => all(facts[name], facts.number),
    (facts: Facts) => facts[name],
  ]),
  (facts) => facts.number,
];

/** What a lesson's document remembers of its place in the curriculum. */
export function lessonAttributes(modules: readonly Module[], entry: LessonEntry) {
  return { number: entry.id, title: entry.title, module: modules[entry.moduleIndex]?.title ?? "" };
}

function withFacts({ modules, entries }: Outline): [LessonEntry, Facts][] {
  return entries.map((entry) => [entry, { digest: entryDigest(entry), ...lessonAttributes(modules, entry) }]);
}

function factsOf(document: RevisionView): Facts {
  const { title, number, module, removed } = document.attributes;
  // A lesson that left the curriculum comes back only as itself, not as whatever takes its number.
  const gone = removed !== undefined || isUndone(document);
  return { digest: document.provenance.inputs.entry, title, module, number: gone ? undefined : number };
}

export interface LessonSlot {
  entry: LessonEntry;
  documentId: string;
  head: RevisionView | undefined;
}

/** Each entry with its document, and the lesson documents that no entry wants. */
export function pairLessons(course: Outline & { id: string; documents: readonly RevisionView[] }) {
  const lessons = ofKind(course.documents, "lesson").sort(
    (a, b) => Number(isWritten(b)) - Number(isWritten(a)),
  );
  const pairs = pairUp(
    withFacts(course),
    lessons.map((lesson) => [lesson, factsOf(lesson)]),
    KEYS,
  );
  const taken = new Set(course.documents.map(({ documentId }) => documentId));

  const slots = course.entries.map((entry): LessonSlot => {
    const head = pairs.get(entry);
    const documentId = head?.documentId ?? idFor(course.id, ["lesson", entryDigest(entry)], taken);
    taken.add(documentId);
    return { entry, documentId, head };
  });
  const wanted = new Set(pairs.values());
  return { slots, leftOver: lessons.filter((lesson) => !wanted.has(lesson)) };
}

/** The entries that were added to a curriculum since an earlier revision of it, and those removed. */
export function compareOutlines(before: Curriculum, now: Outline) {
  const pairs = pairUp(withFacts(now), withFacts({ modules: before.modules, entries: before.lessons }), KEYS);
  const kept = new Set(pairs.values());
  return {
    added: now.entries.filter((entry) => !pairs.has(entry)),
    removed: before.lessons.filter((entry) => !kept.has(entry)),
  };
}
