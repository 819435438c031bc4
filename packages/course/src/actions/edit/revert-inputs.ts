import { isDeepStrictEqual } from "node:util";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { Curriculum } from "@dogear/formats/curriculum";
import { decodeText, undoSome } from "@dogear/formats/text";
import { digest, type Reader, type RevisionView, readIntact, undoDocument } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { type Origins, originsAt } from "../../identity/follow-edit.ts";
import { rowsInDoubt, rowsOf } from "../../identity/rows.ts";
import { isUndone, isWritten } from "../../model/documents.ts";
import { BRIEF_INPUTS, type BriefInput, briefInputs, entryDigest } from "../../model/inputs.ts";
import { type Course, type CourseRef, loadCourse, settingOf } from "../../model/load-course.ts";
import { type InputKind, inputAt, parseInput } from "../../model/load-input.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { survey } from "../../plan/make-plan.ts";
import { inputPlace } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";
import { nothingToRevert, returnTo, revertToLastGood } from "./go-back.ts";
import { save } from "./save-document.ts";

/** What putting back would do to the brief or the curriculum, to the letter. */
export interface Reversal {
  kind: InputKind;
  path: string;
  now: string;
  after: string;
}

interface Planned extends Reversal {
  head: RevisionView;
  /** The revision that it goes back to, if no later edit stays. Undefined too if there was no such file then. */
  whole: RevisionView | undefined;
  origins?: Origins;
}

const shown = ({ kind, path, now, after }: Planned): Reversal => ({ kind, path, now, after });

/** Pass the `token` to `revertInputs` to get exactly this or nothing. */
export async function previewRevert(db: Database, ref: CourseRef) {
  const course = await loadCourse(db.prisma, ref);
  const inTrouble = course.brief.trouble ?? course.curriculum.trouble;
  const reversals = inTrouble ? [] : (await planRevert(db.prisma, course)).map(shown);
  return { reversals, token: digest(reversals) };
}

/** Undoes drift at its source: the edits of the brief and the curriculum that cause it, and no others. */
export async function revertInputs(editor: Editor, token?: string): Promise<InputKind[]> {
  const reverted: InputKind[] = [];
  await editCourse(editor, async (log, course) => {
    const planned = await planRevert(log.tx, course);
    reverted.push(...planned.map(({ kind }) => kind));
    if (planned.length === 0) throw nothingToRevert("The brief and the curriculum are as they were.");
    if (token !== undefined && token !== digest(planned.map(shown))) throw editedMeanwhile();

    for (const { kind, head, whole, after, origins } of planned) {
      if (whole) await returnTo(log, course, [{ head, version: whole }]);
      else if (after === "") await undoDocument(log, head);
      else await save(log, course, inputPlace(course, kind), head.position, () => after, origins);
    }
    return `Put the ${reverted.join(" and the ")} back as before`;
  });
  return reverted;
}

/** Mends a brief or curriculum that cannot be used or, where both can, undoes their drift. Says which it put back. */
export async function revertCourse(editor: Editor, token?: string): Promise<InputKind[]> {
  const course = await loadCourse(editor.db.prisma, editor.course);
  const troubled = (["brief", "curriculum"] as const).filter((kind) => course[kind].trouble);
  for (const kind of troubled) await revertToLastGood(editor, kind);
  return troubled.length > 0 ? troubled : revertInputs(editor, token);
}

async function planRevert(db: Reader, course: Course): Promise<Planned[]> {
  const stale = survey(course).filter(({ changed }) => BRIEF_INPUTS.some((input) => changed.includes(input)));
  const inputs = BRIEF_INPUTS.filter((input) => stale.some(({ changed }) => changed.includes(input)));
  const basis = Math.max(0, ...stale.map(({ head }) => Number(head?.provenance.notes.brief ?? 0)));
  const planned = [
    inputs.length > 0 ? await planBrief(db, course, inputs, basis) : undefined,
    await planCurriculum(db, course, inputs.includes("language")),
  ];
  return planned.filter((each) => each !== undefined).filter(({ now, after }) => now !== after);
}

async function planBrief(db: Reader, course: Course, inputs: BriefInput[], position: number) {
  const { head } = course.brief;
  if (!head || isUndone(head)) return undefined;
  // At position 0, the lessons were written with no brief at all.
  const then = position > 0 ? await inputAt(db, course.id, "brief", { position }) : undefined;
  const now = await textOf(db, head);
  const facts = { kind: "brief", head, path: head.path, now } as const;
  if (!then) return position > 0 ? undefined : { ...facts, after: "", whole: undefined };

  const before = await textOf(db, then.revision);
  const after = undoSome(before, now, (text) => {
    const read = parseInput("brief", Buffer.from(text), head.path);
    const all = "parsed" in read ? briefInputs(settingOf(course.slug, read.parsed, undefined)) : undefined;
    return inputs.map((input) => all?.[input]);
  });
  return { ...facts, after, whole: after === before ? then.revision : undefined };
}

async function planCurriculum(db: Reader, course: Course, language: boolean): Promise<Planned | undefined> {
  const { curriculum, confirmed, entries } = course;
  const { head } = curriculum;
  if (!head || !confirmed) return undefined;

  const { slots } = pairLessons(course);
  // A new title for a lesson that is not written, or for a module, is no drift.
  const harmless = new Map(
    slots.flatMap(({ entry, head, confirmed }) =>
      confirmed && !isWritten(head) ? [[entryDigest(entry), entryDigest(confirmed)] as const] : [],
    ),
  );
  const modulesInDoubt = rowsInDoubt(rowsOf(course).modules).length > 0;
  const binding = (parsed: Curriculum) => [
    parsed.lessons.map((each) => [
      each.id,
      each.moduleIndex,
      harmless.get(entryDigest(each)) ?? entryDigest(each),
    ]),
    modulesInDoubt && parsed.modules.map(({ title }) => title),
    language && parsed.language,
  ];
  const read = (text: string) => {
    const reading = parseInput("curriculum", Buffer.from(text), head.path);
    return "parsed" in reading ? reading.parsed : undefined;
  };

  // Totals and references between lessons follow the numbers, so they go back with them.
  const places = (lessons: Curriculum["lessons"]) => lessons.map((each) => [each.id, each.moduleIndex]);
  const renumbered =
    slots.some(({ entry, confirmed }) => entry.id !== confirmed?.id) ||
    !isDeepStrictEqual(places(entries), places(confirmed.parsed.lessons));
  const [before, now] = [await textOf(db, confirmed.revision), await textOf(db, head)];
  const after = undoSome(
    before,
    now,
    (text) => {
      const parsed = read(text);
      return parsed && binding(parsed);
    },
    (lines) => renumbered && FOLLOWS_NUMBERS.test(lines),
  );
  const whole = after === before ? confirmed.revision : undefined;
  return {
    kind: "curriculum",
    head,
    path: head.path,
    now,
    after,
    whole,
    origins: await originsAt(db, course, confirmed),
  };
}

/** A line, other than a comment, with a lesson's number or a count in it. */
const FOLLOWS_NUMBERS = /^[^#\n]*(?:\d[._-]\w?\d|(?:total|count|lesson|module|requi|depend)\w*:.*\d)/im;

async function textOf(db: Reader, revision: RevisionView): Promise<string> {
  const bytes = await readIntact(db, revision);
  return bytes ? decodeText(bytes) : "";
}

function editedMeanwhile(): DogearError {
  return new DogearError({
    kind: "conflict",
    code: "edit-conflict",
    message: "The brief or the curriculum was edited after this was shown, so nothing was put back.",
    hint: "Look at what would be undone now, and confirm again.",
  });
}
