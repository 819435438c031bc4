import { badInput } from "@dogear/errors";
import { copyRevision, type RevisionView } from "@dogear/state";
import { z } from "zod";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { spareHeads } from "../../identity/doubts.ts";
import { nameOf, type Row, type Rows, rowsInDoubt, rowsOf } from "../../identity/rows.ts";
import { documentIds, idFor, isWritten } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { type RecordedRows, recordNote } from "../../model/row-record.ts";
import { editCourse, refuseConflict } from "./edit-course.ts";

/** Rows are named as a plan names them, "1.2" or "quiz:1", or all at once as "all". */
export const answersSchema = z.object({
  /** Each is the lesson that Dogear guessed, retitled. "1.2=1.3" says that it is the one that was 1.3. */
  same: z.array(z.string()).default([]),
  /** Each is a new subject, and has no text yet. */
  new: z.array(z.string()).default([]),
  /** The position of the curriculum that the questions were about. */
  base: z.int32().min(0).optional(),
});
export type Answers = z.input<typeof answersSchema>;

const ALL = "all";

/** Records a person's word on which lesson, or module, is which. Saying it again changes nothing. */
export function sayWhichIsWhich(editor: Editor, given: Answers): Promise<void> {
  const answers = answersSchema.parse(given);
  return editCourse(editor, async (log, course) => {
    const { head, good, trouble } = course.curriculum;
    if (trouble) throw badInput("unusable-curriculum", trouble, "Mend the file, and answer again.");
    if (answers.base !== undefined) await refuseConflict(log, head, answers.base);
    const { lessons, modules } = rowsOf(course);
    const sheets = [new AnswerSheet(course, lessons), new AnswerSheet(course, modules)] as const;
    const sheetOf = (key: string) => sheets.find((sheet) => sheet.has(key)) ?? unknownRow(course, key);
    const isAll = (key: string) => key === ALL && !sheets[0].has(key);

    for (const answer of answers.same.filter((key) => !isAll(key))) {
      const [key = "", was] = sheets[0].has(answer) ? [answer] : answer.split("=");
      sheetOf(key).same(key, was);
    }
    for (const key of answers.new.filter((key) => !isAll(key))) sheetOf(key).new(key);
    for (const sheet of sheets) {
      if (answers.same.some(isAll)) sheet.allSame();
      if (answers.new.some(isAll)) sheet.allNew();
    }
    if (!good || !sheets.some(({ changed }) => changed)) return undefined;

    const rows = recordNote(course, good.parsed, { lessons: sheets[0].record, modules: sheets[1].record });
    const { provenance } = good.revision;
    await copyRevision(log, good.revision, {
      provenance: { ...provenance, notes: { ...provenance.notes, ...rows } },
    });
    return "Said which lesson is which";
  });
}

/** The lessons, or the modules, as the answers so far leave them. */
class AnswerSheet {
  changed = false;
  readonly #course: Course;
  readonly #rows: Map<string, Row>;
  readonly #asked: Set<string>;
  readonly #spare: RevisionView[];
  readonly #taken: Set<string>;

  constructor(course: Course, all: Rows) {
    this.#course = course;
    this.#rows = new Map(all.rows.map((row) => [row.key, { ...row }]));
    this.#asked = new Set(rowsInDoubt(all).map(({ key }) => key));
    // A person can also put right a retitling that Dogear was sure of, until the text is kept under its new title.
    const retitled = all.rows.filter(({ writtenAs }) => writtenAs !== undefined).map(({ head }) => head);
    this.#spare = [...new Set([...spareHeads(all), ...retitled.filter(isWritten)])];
    this.#taken = new Set([...documentIds(course.documents), ...all.rows.map((row) => row.documentId ?? "")]);
  }

  get record(): RecordedRows {
    const rows = [...this.#rows.values()];
    return {
      documents: rows.map(({ documentId }) => documentId),
      doubts: rows.flatMap(({ doubtful }, index) => (doubtful ? [index] : [])),
    };
  }

  has(key: string): boolean {
    return this.#rows.has(key);
  }

  same(key: string, was?: string): void {
    const row = this.#row(key);
    const isOwn = isWritten(row.head) && !this.#spare.includes(row.head);
    if (isOwn && (was === undefined || !this.#named(was))) return;
    const head = was === undefined ? row.head : this.#named(was);
    if (!isWritten(head)) throw this.#noSuchText(row, was);

    for (const other of was === undefined ? [] : this.#rows.values()) {
      if (other !== row && other.head === head) this.#give(other, undefined, { doubtful: true });
    }
    if (row.doubtful || row.head !== head) this.#give(row, head);
  }

  new(key: string): void {
    const row = this.#row(key);
    if (isWritten(row.head) && !this.#spare.includes(row.head)) return;
    if (row.doubtful || isWritten(row.head)) this.#give(row, undefined);
  }

  /** A row for which there is no guess stays in doubt. */
  allSame(): void {
    for (const row of this.#open()) if (isWritten(row.head)) this.#give(row, row.head);
  }

  allNew(): void {
    for (const row of this.#open()) this.#give(row, undefined);
  }

  #open(): Row[] {
    return [...this.#rows.values()].filter(({ key, doubtful }) => doubtful && this.#asked.has(key));
  }

  #row(key: string): Row {
    return this.#rows.get(key) ?? unknownRow(this.#course, key);
  }

  #named(was: string): RevisionView | undefined {
    const id = was.replace(/^quiz:/, "");
    return this.#spare.find((head) => head.documentId === was || nameOf(head).id === id);
  }

  #give(row: Row, head: RevisionView | undefined, { doubtful = false } = {}): void {
    const unwritten = row.head ? idFor(this.#course.id, [row.kind, row.title], this.#taken) : row.documentId;
    Object.assign(row, { head, doubtful, documentId: head?.documentId ?? unwritten });
    this.#taken.add(row.documentId ?? "");
    this.changed = true;
  }

  #noSuchText({ key }: Row, was: string | undefined) {
    const texts = this.#spare.slice(0, 10).map((head) => `${nameOf(head).id} "${nameOf(head).title}"`);
    return badInput(
      "unknown-text",
      was === undefined
        ? `Dogear has no guess at which text is ${key}.`
        : `There is no spare text that was ${was}, for ${key} to be.`,
      texts.length > 0
        ? `Name one by its old number, as in ${key}=NUMBER: ${texts.join(", ")}.`
        : "No text is waiting for a place. A removed lesson is brought back from the course's page, or with `dogear bring-back`.",
    );
  }
}

function unknownRow({ slug }: Course, key: string): never {
  throw badInput(
    "unknown-lesson",
    `${slug} has no lesson "${key}".`,
    `\`dogear plan ${slug}\` lists the lessons by their numbers.`,
  );
}
