import type { Transaction } from "@dogear/db";
import { addEvent, appendWithin } from "@dogear/state";
import { COURSE, type CourseRef } from "../course/load-course.ts";
import type { Choices, CourseFile } from "../reading/course-reading.ts";
import { findRecord, RECORD_PATH } from "../reading/export-record.ts";
import { isStatePath } from "../reading/state-files.ts";
import { counted } from "../text/counted.ts";
import { followRecord } from "./follow-record.ts";
import { type Incoming, type Intake, prepare } from "./incoming.ts";
import { type TakenIn, takeIn } from "./take-in.ts";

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
