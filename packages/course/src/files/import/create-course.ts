import { counted } from "@dogear/basics";
import type { Transaction } from "@dogear/db";
import type { CourseFile } from "@dogear/formats/archive";
import { type Choices, findRecord, isStatePath, RECORD_PATH } from "@dogear/formats/recognise";
import { addEvent, appendWithin } from "@dogear/state";
import { COURSE, type CourseRef } from "../../model/load-course.ts";
import { followRecord } from "../take-in/follow-record.ts";
import { type Incoming, type Intake, prepare } from "../take-in/incoming.ts";
import { type TakenIn, takeIn } from "../take-in/take-in.ts";

export async function firstIntake(all: CourseFile[], choices: Choices = {}): Promise<Intake> {
  const stateFiles = all.filter(({ path }) => isStatePath(path));
  const record = findRecord(stateFiles);
  const sources = new Set(
    record?.files.flatMap(({ path, kind }) => (kind === "source" ? path.normalize() : [])),
  );
  const files: Incoming[] = [];
  for (const file of all.filter(({ path }) => !isStatePath(path)))
    files.push(await prepare(file, undefined, { isSource: sources.has(file.path.normalize()) }));
  if (record) return { ...followRecord(record, files, choices), stateFiles };
  const warnings = stateFiles
    .filter(({ path }) => path === RECORD_PATH)
    .map(({ path }) => `${path} cannot be read, and was ignored. Files are matched by their names.`);
  return { files, choices, stateFiles, warnings };
}

/** An empty course, or `undefined` if the slug is taken. */
export async function insertCourse(tx: Transaction, slug: string): Promise<CourseRef | undefined> {
  const [course] = await tx.workspace.createManyAndReturn({
    data: { slug, kind: COURSE, title: slug },
    select: { id: true, slug: true },
    skipDuplicates: true,
  });
  return course;
}

export function fillCourse(
  tx: Transaction,
  course: CourseRef,
  actor: string,
  intake: Intake,
): Promise<TakenIn> {
  return appendWithin(tx, { workspaceId: course.id, actor }, async (log) => {
    const takenIn = await takeIn(log, course, intake);
    await addEvent(log, null, {
      type: "note",
      text: `Created the course from ${counted(takenIn.ids.size, "file")}`,
    });
    return takenIn;
  });
}
