import { addTo } from "@dogear/basics";
import { badInput } from "@dogear/errors";
import type { CourseFile } from "@dogear/formats/archive";
import { type CourseReading, isNamedAs, readCourse } from "@dogear/formats/recognise";
import { type Reader, readContent } from "@dogear/state";
import { lesson } from "../../kinds/lesson.ts";
import { fileAttributes } from "../../model/attributes.ts";
import { isFile, isWritten } from "../../model/documents.ts";
import { basisNotes } from "../../model/inputs.ts";
import type { Course } from "../../model/load-course.ts";
import { attributesOfLesson, type LessonSlot, pairLessons } from "../../model/pair-lessons.ts";
import type { Intake } from "./incoming.ts";
import { fileOf, type Piece } from "./pieces.ts";
import { give, type Sorting } from "./record-piece.ts";

const SOME_TEXT = Buffer.from("text");

/** Binds files to the curriculum's lessons. A file that is a lesson already stays that lesson, whatever it is called. */
export async function sortLessons(
  db: Reader,
  sorting: Sorting,
  course: Course,
  intake: Intake,
): Promise<CourseReading> {
  const { slots } = pairLessons(course);
  const slotById = new Map(slots.map((slot) => [slot.entry.id, slot]));
  const slotByDocument = new Map(slots.map((slot) => [slot.documentId, slot]));
  const chosen = new Map(Object.entries(intake.choices?.lessons ?? {}));
  const claimed = new Set(chosen.values());
  for (const [path, id] of chosen) {
    if (id !== null && !slotById.has(id)) {
      throw badInput(
        "unknown-lesson",
        `The curriculum has no lesson "${id}" for ${path} to be.`,
        "Check the lesson's number.",
      );
    }
  }

  const pool = new Map<CourseFile, Piece>();
  const bound: Record<string, string | null> = {};
  for (const piece of [...sorting.unsorted]) {
    const { head, path } = piece;
    const slot = slotByDocument.get(head?.documentId ?? piece.incoming?.documentId ?? "");
    const choice = chosen.get(path);
    if (choice === null || (choice === undefined && slot && claimed.has(slot.entry.id))) {
      await give(sorting, piece, { kind: "file", attributes: { settled: "yes" } });
    } else if (choice !== undefined || slot) {
      bound[path] = choice ?? slot?.entry.id ?? null;
      // The reader needs to know only whether a bound file is empty, so none is fetched.
      const { presence } = piece.incoming?.content ?? head ?? {};
      pool.set({ path, bytes: presence === "written" ? SOME_TEXT : new Uint8Array() }, piece);
    } else if (isLoose(piece)) {
      pool.set(await fileOf(db, piece), piece);
    }
  }

  const good = course.curriculum.good?.revision;
  const curriculum = good ? [{ path: good.path, bytes: await readContent(db, good) }] : [];
  const files = [...curriculum, ...pool.keys(), ...(intake.stateFiles ?? [])];
  const reading = readCourse(
    files,
    { curriculum: good?.path, lessons: bound },
    course.curriculum.good?.parsed,
  );

  for (const [id, file] of reading.lessons) {
    const [piece, slot] = [pool.get(file), slotById.get(id)];
    if (!piece || !slot) continue;
    const baseline = { inputs: lesson.inputs(course, slot.entry), notes: basisNotes(course) };
    const placed = { attributes: attributesOfLesson(course.modules, slot.entry), provenance: baseline };
    const inItsPlace =
      piece.head?.documentId === slot.documentId && (isWritten(piece.head) || !piece.incoming);
    const role = inItsPlace ? { attributes: piece.head?.attributes ?? {} } : placed;
    await give(sorting, piece, { kind: "lesson", ...role, documentId: vacantId(slot) });
  }

  const claims = new Map<string, string[]>();
  for (const { lessonId, paths } of reading.ambiguous) {
    for (const path of paths) addTo(claims, path, lessonId);
  }
  for (const piece of pool.values()) {
    const ids = claims.get(piece.path);
    if (ids) await give(sorting, piece, { kind: "file", attributes: fileAttributes.encode({ claims: ids }) });
  }
  return reading;
}

/** Open to being read as something: a new file, or an unused one that nobody has ruled on. */
export function isLoose({ head, path }: Piece): boolean {
  if (isNamedAs("brief", path) || isNamedAs("curriculum", path)) return false;
  return head === undefined || (head.kind === "file" && !head.attributes.settled);
}

/** A new file takes over the lesson's document, and with it the history, unless another file still is that document. */
function vacantId({ head, documentId }: LessonSlot): string | undefined {
  return head && isFile(head) ? undefined : documentId;
}
