import { type Curriculum, type LessonEntry, textsIn } from "@dogear/formats/curriculum";
import type { OutlineEdit } from "@dogear/formats/curriculum/edit";
import {
  listDocuments,
  listRevisions,
  type Provenance,
  type Reader,
  type RevisionView,
  sameBytes,
} from "@dogear/state";
import { documentIds, hasLeft, idFor, isWritten } from "../model/documents.ts";
import { entryDigest } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { type CurriculumAt, type RecordedRows, recordNote, recordOf } from "../model/row-record.ts";
import { nameOf, type Row, type Rows, rowsOf } from "./rows.ts";
import { type Trace, type Traceable, traceRows } from "./trace-rows.ts";

/** For each row of an edited curriculum: its document, null if it is known to be new, or undefined if nothing is known. */
export type Origins = Record<"lessons" | "modules", (string | null | undefined)[]>;

type Former = Traceable & Pick<Row, "documentId" | "head"> & { index?: number };

/** What the outline editor knows. */
export function originsOfEdit(course: Course, { modules }: OutlineEdit): Origins {
  const before = rowsOf(course);
  const byId = new Map<string | null, Row>(before.lessons.rows.map((row) => [row.id, row]));
  return {
    lessons: modules.flatMap(({ lessons }) => lessons.map(({ from }) => byId.get(from)?.documentId ?? null)),
    modules: modules.map(({ from }) => before.modules.rows[from ?? -1]?.documentId ?? null),
  };
}

/** What an earlier revision of the curriculum knows of its own rows. */
export async function originsAt(db: Reader, course: Course, good: CurriculumAt): Promise<Origins> {
  const { modules, lessons: entries } = good.parsed;
  const curriculum = { ...course.curriculum, good };
  const recorded = recordOf(good) !== undefined;
  const documents = recorded ? course.documents : await documentsUnder(db, course, good.revision);
  const then = rowsOf({ ...course, documents, curriculum, modules, entries, confirmed: undefined });
  const existing = documentIds(course.documents);
  const known = ({ rows }: Rows) =>
    rows.map(({ documentId, doubtful }) =>
      documentId && !doubtful && (recorded || existing.has(documentId)) ? documentId : undefined,
    );
  return { lessons: known(then.lessons), modules: known(then.modules) };
}

/** The documents as they were when this text of the curriculum gave way to another, and so under its titles. */
async function documentsUnder(db: Reader, course: Course, revision: RevisionView): Promise<RevisionView[]> {
  const next = (await listRevisions(db, course.id, revision.documentId)).find(
    ({ position, sha256 }) => position > revision.position && !sameBytes(sha256, revision.sha256),
  );
  return next ? listDocuments(db, course.id, next.position - 1) : course.documents;
}

/** The note that records, for the course's next curriculum, which document each of its rows is. */
export function followEdit(course: Course, next: Curriculum, origins?: Origins): Provenance["notes"] {
  const before = rowsOf(course);
  const taken = documentIds(course.documents);
  for (const { documentId } of [...before.lessons.rows, ...before.modules.rows]) taken.add(documentId ?? "");
  for (const id of [...(origins?.lessons ?? []), ...(origins?.modules ?? [])]) taken.add(id ?? "");
  const newId = (kind: string, purpose: string) => {
    const id = idFor(course.id, [kind, purpose], taken);
    taken.add(id);
    return id;
  };

  const moduleRows = describeModules(next);
  const modules = follow(
    before.modules,
    describeModules({ modules: course.modules, lessons: course.entries }),
    moduleRows,
    { origins: origins?.modules, contentsDecide: true, describeLost: () => undefined },
  );

  const confirmed = new Map(course.confirmed?.parsed.lessons.map((entry) => [entryDigest(entry), entry]));
  const homeOf = (index: number) => String(modules[index]?.from?.index ?? `new ${index}`);
  const lessonRows = next.lessons.map((entry) => describeLesson(entry, homeOf(entry.moduleIndex)));
  const lessons = follow(
    before.lessons,
    course.entries.map((entry) => describeLesson(entry, String(entry.moduleIndex))),
    lessonRows,
    {
      origins: origins?.lessons,
      describeLost({ provenance: { inputs } }) {
        const entry = confirmed.get(inputs.entry ?? "");
        return entry ? describeLesson(entry, undefined) : { digest: inputs.entry ?? "" };
      },
    },
  );

  const recorded = (kind: string, rows: Traceable[], found: Followed[]): RecordedRows => ({
    documents: rows.map(({ digest }, index) => found[index]?.documentId ?? newId(kind, digest)),
    doubts: found.flatMap(({ doubtful }, index) => (doubtful ? [index] : [])),
  });
  return recordNote(course, next, {
    lessons: recorded("lesson", lessonRows, lessons),
    modules: recorded("quiz", moduleRows, modules),
  });
}

function describeLesson(entry: LessonEntry, home: string | undefined): Traceable {
  return { title: entry.title, digest: entryDigest(entry), contents: textsIn(entry.details).join(" "), home };
}

function describeModules({ modules, lessons }: Pick<Curriculum, "modules" | "lessons">): Traceable[] {
  const titles = modules.map((): string[] => []);
  for (const { moduleIndex, title } of lessons) titles[moduleIndex]?.push(title);
  return modules.map(({ title }, index) => ({
    title,
    digest: title,
    contents: titles[index]?.join(" ") ?? "",
    home: "",
  }));
}

interface Followed {
  from: Former | undefined;
  documentId: string | null | undefined;
  doubtful: boolean;
}

interface Following {
  origins: Origins["lessons"] | undefined;
  contentsDecide?: boolean;
  /** What is known, beyond its title, of a document that the outline has lost. */
  describeLost(head: RevisionView): Partial<Traceable> | undefined;
}

function follow(
  { rows, leftOver }: Rows,
  described: Traceable[],
  after: Traceable[],
  { origins = [], describeLost, ...options }: Following,
): Followed[] {
  const placed = described.flatMap((each, index): Former[] =>
    rows[index] ? [{ ...rows[index], ...each, index }] : [],
  );
  const lost = leftOver.map((head): Former => {
    const { title } = nameOf(head);
    const facts = { title, digest: title, contents: "", ...describeLost(head) };
    return { ...facts, home: undefined, left: hasLeft(head), documentId: head.documentId, head };
  });
  const byDocument = new Map([...lost, ...placed].map((former) => [former.documentId, former]));
  const spoken = new Set(origins.filter((origin) => typeof origin === "string"));
  const unspoken = (formers: Former[]) => formers.filter(({ documentId }) => !spoken.has(documentId ?? ""));

  const inferred = traceRows(
    unspoken([...placed, ...lost]),
    after.filter((_, index) => origins[index] === undefined),
    options,
  );
  // A row that is added under the title of one that was removed before is that one, coming back.
  const traced = new Set(Array.from(inferred.values(), ({ from }) => from));
  const hasSpare =
    unspoken([...placed, ...lost]).some((former) => !former.left && !traced.has(former)) ||
    [...inferred.values()].some(({ sure, from }) => !sure || from.doubtful);
  const returning = unspoken(lost).filter((former) => !traced.has(former));
  const comingBack = ({ title }: Traceable): Trace<Former> | undefined => {
    const at = returning.findIndex((former) => former.title === title);
    const [from] = at < 0 ? [] : returning.splice(at, 1);
    return from && { from, sure: true };
  };

  return after.map((row, index): Followed => {
    const origin = origins[index];
    if (typeof origin === "string") {
      const from = byDocument.get(origin);
      return { from, documentId: origin, doubtful: from?.doubtful ?? false };
    }
    const trace = origin === null ? comingBack(row) : inferred.get(row);
    if (!trace) return { from: undefined, documentId: undefined, doubtful: origin === undefined && hasSpare };
    const { from, sure } = trace;
    // A text that was deleted is not handed on by a guess, for it would be offered under the wrong title.
    const handsOn = sure || !from.head || isWritten(from.head);
    return { from, documentId: handsOn ? from.documentId : undefined, doubtful: !sure || !!from.doubtful };
  });
}
