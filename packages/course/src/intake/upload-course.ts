import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { addEvent, appendTo, transact } from "@dogear/state";
import { type BriefForm, renderBrief } from "../brief/render-brief.ts";
import { freePath, INPUT_PATHS } from "../course/documents.ts";
import type { CourseRef } from "../course/load-course.ts";
import { withFoldersInStep } from "../folder/sync-folders.ts";
import { withholdBarred } from "../privacy/withhold.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { findRecord } from "../reading/export-record.ts";
import { isStatePath } from "../reading/state-files.ts";
import { counted } from "../text/counted.ts";
import { slugify } from "../text/slugify.ts";
import { readUpload } from "../upload/read-upload.ts";
import { compareFiles, sighted } from "./compare-files.ts";
import { fillCourse, firstIntake, insertCourse } from "./create-course.ts";
import { takeIn } from "./take-in.ts";

export interface Imported extends CourseRef {
  warnings: string[];
}

export interface NewCourse {
  /** What to call it, where the files do not say. */
  name?: string | undefined;
  brief?: BriefForm | undefined;
  /** A course folder, or a zip of one. */
  folder?: CourseFile[];
  /** Loose material, or zips of it. It goes under sources/. */
  material?: CourseFile[];
}

/** A new course from what a browser sends. It never merges with another: a taken slug gets a number. */
export async function createCourse(
  db: Database,
  actor: string,
  { name, brief, folder = [], material = [] }: NewCourse,
): Promise<Imported> {
  const [course, sources] = [await readIfAny(folder), await readIfAny(material)];
  const files = [
    ...(brief ? [{ path: INPUT_PATHS.brief, bytes: Buffer.from(renderBrief(brief)) }] : []),
    ...course.files,
    ...underSources(sources.files),
  ];
  if (files.length === 0) {
    throw badInput(
      "nothing-to-import",
      "There is nothing to make a course from.",
      "Describe the course, or add some files.",
    );
  }

  const intake = await firstIntake(withOwnPaths(files));
  const stem = slugify(
    name || brief?.title || course.name || findRecord(course.files)?.slug || sources.name || "course",
  );
  return transact(db, async (tx) => {
    let created = await insertCourse(tx, stem);
    for (let copy = 2; !created; copy++) created = await insertCourse(tx, `${stem}-${copy}`);
    const { warnings } = await fillCourse(tx, created, actor, intake);
    return { ...created, warnings: [...course.warnings, ...sources.warnings, ...warnings] };
  });
}

/** Takes in a newer copy of a course's folder, or more material. A file that the upload lacks is not deleted. */
export async function uploadInto(
  db: Database,
  course: CourseRef,
  actor: string,
  { folder = [], material = [] }: NewCourse,
): Promise<Imported> {
  const [copy, sources] = [await readIfAny(folder), await readIfAny(material)];
  return withFoldersInStep(db, course, actor, async () => {
    const files = withOwnPaths([...copy.files, ...underSources(sources.files)]);
    const changes = await compareFiles(db.prisma, course.id, files.map(sighted), []);
    const count = changes.files.length;
    const { warnings } = await appendTo(db, { workspaceId: course.id, actor }, async (log) => {
      await addEvent(log, null, {
        type: "note",
        text: `Uploaded ${counted(count, "new or changed file")}`,
      });
      const withheld = await withholdBarred(log, copy.barred);
      return takeIn(log, course, { ...changes, warnings: [...withheld, ...changes.warnings] });
    });
    return { ...course, warnings: [...copy.warnings, ...sources.warnings, ...warnings] };
  });
}

async function readIfAny(files: CourseFile[]) {
  return files.length > 0 ? readUpload(files) : { files, name: undefined, barred: [], warnings: [] };
}

/** The parts of an upload may each bring a file of the same name. All are kept. */
function withOwnPaths(files: CourseFile[]): CourseFile[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const path = freePath(file.path, (each) => taken.has(each));
    taken.add(path.toLowerCase());
    return { ...file, path };
  });
}

function underSources(files: CourseFile[]): CourseFile[] {
  return files
    .filter(({ path }) => !isStatePath(path))
    .map((file) => ({ ...file, path: `sources/${file.path.replace(/^sources\//i, "")}` }));
}
