import type { Curriculum, LessonEntry, Module } from "@dogear/formats/curriculum";
import { joinKey, pairUp } from "@dogear/formats/text";
import type { RevisionView } from "@dogear/state";
import { lessonAttributes } from "./attributes.ts";
import { documentIds, hasLeft, idFor, isWritten, ofKind } from "./documents.ts";
import { entryDigest } from "./inputs.ts";
import type { Course } from "./load-course.ts";
import { basisOf, type CurriculumAt, recordOf, reservedIds } from "./row-record.ts";

type Facts = Partial<
  Record<"placed" | "documentId" | "digest" | "title" | "module" | "number", string | undefined> & {
    /** The number by which it is known when its title has changed, and nothing is recorded. */
    confirmedNumber: string | undefined;
    /** The same, for an entry that was added since the curriculum was last confirmed. */
    addedNumber: string | undefined;
  }
>;

const KEYS: ((facts: Facts) => string | undefined)[] = [
  (facts) => facts.placed,
  (facts) => facts.documentId,
  // Several lessons may be called "Review": the module tells them apart.
  ...(["digest", "title"] as const).flatMap((name) => [
    (facts: Facts) => joinKey(facts[name], facts.module, facts.number),
    (facts: Facts) => joinKey(facts[name], facts.module),
    (facts: Facts) => joinKey(facts[name], facts.number),
    (facts: Facts) => facts[name],
  ]),
  (facts) => facts.confirmedNumber,
  (facts) => facts.addedNumber,
];

export function attributesOfLesson(modules: readonly Module[], entry: LessonEntry) {
  const module = modules[entry.moduleIndex]?.title ?? "";
  return lessonAttributes.encode({ number: entry.id, title: entry.title, module });
}

function factsOf({ modules }: Curriculum, entry: LessonEntry): Facts {
  return { digest: entryDigest(entry), ...attributesOfLesson(modules, entry) };
}

interface Paired {
  entry: LessonEntry;
  documentId: string;
  head: RevisionView | undefined;
}

export interface LessonSlot extends Paired {
  /** Its entry in the curriculum as that was last confirmed. Undefined if it has been added since. */
  confirmed: LessonEntry | undefined;
}

/** Each entry with its document, the lesson documents that no entry wants, and the confirmed entries that are gone. */
export function pairLessons(course: Course) {
  const { curriculum, confirmed } = course;
  const lessons = ofKind(course.documents, "lesson").sort(
    (a, b) => Number(isWritten(b)) - Number(isWritten(a)),
  );
  const { paired, formerly } = curriculum.good
    ? pairWithConfirmed(course, lessons, curriculum.good)
    : { paired: [], formerly: undefined };
  const slots = paired.map(
    (each): LessonSlot => ({ ...each, confirmed: formerly ? formerly.get(each.entry) : each.entry }),
  );
  const wanted = new Set(slots.flatMap(({ head, confirmed }) => [head, confirmed]));
  return {
    slots,
    leftOver: lessons.filter((lesson) => !wanted.has(lesson)),
    dropped: confirmed?.parsed.lessons.filter((entry) => !wanted.has(entry)) ?? [],
  };
}

function pairWithConfirmed(course: Course, lessons: RevisionView[], today: CurriculumAt) {
  const { confirmed } = course;
  const named = ({ parsed }: CurriculumAt, entry: LessonEntry) => ({
    ...factsOf(parsed, entry),
    confirmedNumber: entry.id,
  });

  if (recordOf(today)) {
    const paired = pairDocuments(course, lessons, today);
    // Where neither has a text, a new title at the same number is no news.
    const known = (at: CurriculumAt, list: Paired[]) =>
      list.map(
        ({ entry, documentId, head }) => [entry, { documentId, ...(!head && named(at, entry)) }] as const,
      );
    const then = confirmed && known(confirmed, pairDocuments(course, lessons, confirmed));
    return { paired, formerly: then && pairUp(known(today, paired), then, KEYS) };
  }

  // With no record, a retitled lesson is taken by its number, as in release 0.1.0. `rowsOf` says where that is only a guess.
  const entries = (at: CurriculumAt) => at.parsed.lessons.map((entry) => [entry, named(at, entry)] as const);
  const formerly = confirmed && pairUp(entries(today), entries(confirmed), KEYS);
  const numbers = (entry: LessonEntry): Facts => {
    const confirmedNumber = formerly ? formerly.get(entry)?.id : entry.id;
    return { confirmedNumber, addedNumber: confirmedNumber === undefined ? entry.id : undefined };
  };
  return { paired: pairDocuments(course, lessons, today, numbers), formerly };
}

/**
 * A lesson that was written or assigned under this very curriculum has its place. The record places the rest, and an
 * entry for which it has nothing takes the lesson that says the same.
 */
function pairDocuments(
  course: Course,
  lessons: RevisionView[],
  curriculum: CurriculumAt,
  numbers?: (entry: LessonEntry) => Facts,
): Paired[] {
  const { parsed } = curriculum;
  const record = recordOf(curriculum);
  const reserved = reservedIds(course, record, "lessons");
  const entries = parsed.lessons.map((entry, index): [LessonEntry, Facts] => [
    entry,
    {
      placed: record && joinKey(entryDigest(entry), entry.id),
      documentId: record?.lessons.documents[index] ?? undefined,
      ...(!reserved[index] && { ...factsOf(parsed, entry), ...numbers?.(entry) }),
    },
  ]);
  const documents = lessons.map((lesson): [RevisionView, Facts] => {
    const { documentId, attributes, provenance } = lesson;
    // A lesson that left the curriculum comes back only as itself, not as whatever takes its number.
    const number = hasLeft(lesson) ? undefined : attributes.number;
    const digest = provenance.inputs.entry;
    const placed = record && basisOf(lesson) > record.after ? joinKey(digest, number) : undefined;
    const { title, module } = attributes;
    const facts = { digest, title, module, number, confirmedNumber: number, addedNumber: number };
    return [lesson, { placed, documentId, ...facts }];
  });
  const heads = pairUp(entries, documents, KEYS);

  const taken = new Set([...documentIds(course.documents), ...reserved.filter((id) => id !== undefined)]);
  return parsed.lessons.map((entry, index) => {
    const head = heads.get(entry);
    const documentId =
      head?.documentId ?? reserved[index] ?? idFor(course.id, ["lesson", entryDigest(entry)], taken);
    taken.add(documentId);
    return { entry, documentId, head };
  });
}
