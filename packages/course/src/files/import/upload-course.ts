import { counted } from "@dogear/basics";
import type { Database } from "@dogear/db";
import { badInput, DogearError, listBriefly } from "@dogear/errors";
import type { CourseFile, UploadedFile } from "@dogear/formats/archive";
import { type BriefForm, renderBrief } from "@dogear/formats/brief";
import { findRecord, INPUT_PATHS, isStatePath } from "@dogear/formats/recognise";
import { describeTooLarge, readUpload, type Upload } from "@dogear/formats/scan";
import { slugify } from "@dogear/formats/text";
import {
  addEvent,
  appendTo,
  appendWithin,
  type Log,
  listDocuments,
  type RevisionView,
  sameBytes,
  transact,
} from "@dogear/state";
import type { CourseRef } from "../../model/load-course.ts";
import { freePath } from "../../model/paths.ts";
import { withFoldersInStep } from "../linked/sync-folders.ts";
import { withholdBarred } from "../privacy/withhold.ts";
import { type Comparison, compareFiles, type Sighted, sighted } from "../take-in/compare-files.ts";
import { takeIn } from "../take-in/take-in.ts";
import { recallCopy, rememberCopy } from "./copy-memory.ts";
import { fillCourse, firstIntake, insertCourse } from "./create-course.ts";
import { nameMaterial } from "./name-material.ts";

export interface Imported extends CourseRef {
  warnings: string[];
}

export interface NewCourse {
  /** What to call it, where the files do not say. */
  name?: string | undefined;
  brief?: BriefForm | undefined;
  /** A course folder, or a zip of one. */
  folder?: UploadedFile[];
  /** Loose material, or zips of it. It goes under sources/. */
  material?: UploadedFile[];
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
  const tooLarge = describeTooLarge([...course.tooLarge, ...sources.tooLarge]);
  if (files.length === 0) {
    throw badInput(
      "nothing-to-import",
      ["There is nothing to make a course from.", ...tooLarge].join(" "),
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
    if (tooLarge.length > 0)
      await appendWithin(tx, { workspaceId: created.id, actor }, (log) => note(log, tooLarge));
    return { ...created, warnings: [...course.warnings, ...sources.warnings, ...warnings] };
  });
}

/** Takes in a newer copy of a course's folder, or more material. A file that the upload lacks is not deleted. */
export async function uploadInto(
  db: Database,
  course: CourseRef,
  actor: string,
  { folder = [], material = [], replace = [] }: NewCourse & { replace?: string[] | undefined },
): Promise<Imported> {
  const [copy, sources] = [await readIfAny(folder), await readIfAny(material)];
  return withFoldersInStep({ db, course, actor }, async () => {
    const heads = await listDocuments(db.prisma, course.id);
    const added = nameMaterial(withOwnPaths(underSources(sources.files)), heads, replace);
    const files = withOwnPaths([...copy.files, ...added.files]).map(sighted);
    const ofCopy = files.slice(0, copy.files.length);
    const record = findRecord(copy.files);
    const paths = new Set(ofCopy.map(({ path }) => path));
    const held = paths.size > 0 ? await recallCopy(db.prisma, course.id, heads, { paths, record }) : [];
    const changes = await compareFiles(db.prisma, course.id, files, [...held, ...added.replaced]);
    const taken = new Set(changes.files.map(({ documentId }) => documentId));

    const warnings = await appendTo(db, { workspaceId: course.id, actor }, async (log) => {
      await refuseIfOvertaken(log, heads, changes);
      const tooLarge = describeTooLarge([...copy.tooLarge, ...sources.tooLarge]);
      await note(log, [`Uploaded ${counted(changes.files.length, "new or changed file")}`, ...tooLarge]);
      const withheld = await withholdBarred(log, copy.barred);
      const { ids, warnings } = await takeIn(log, course, changes);
      const seen = ofCopy.flatMap(({ path, sha256 }) => {
        const documentId = changes.known.get(path) ?? ids.get(path);
        // An export's own record says what it held, so only what was done to it since needs remembering.
        const isNews = !record || !changes.known.has(path) || taken.has(documentId);
        return documentId && isNews ? [{ documentId, path, sha256 }] : [];
      });
      await rememberCopy(log.tx, seen);
      return [...withheld, ...warnings];
    });
    const earlier = describeEarlier(ofCopy, changes, heads);
    return {
      ...course,
      warnings: [...copy.warnings, ...sources.warnings, ...added.warnings, ...earlier, ...warnings],
    };
  });
}

/** The files were compared before the lock was taken. What has been put in their places since is not written over. */
async function refuseIfOvertaken(log: Log, seen: RevisionView[], { files }: Comparison): Promise<void> {
  const since = seen.at(-1)?.position ?? 0;
  const paths = new Set(files.map(({ path }) => path.toLowerCase()));
  const overtaken = (await listDocuments(log.tx, log.workspaceId)).find(
    ({ position, path }) => position > since && paths.has(path.toLowerCase()),
  );
  if (!overtaken) return;
  const message = `${overtaken.path} changed while the upload was being read, so nothing was taken in.`;
  throw new DogearError({ kind: "conflict", code: "edit-conflict", message, hint: "Upload it again." });
}

/** A file that holds an earlier text was either put back by its owner or left behind by the course. Both are said. */
function describeEarlier(files: Sighted[], changes: Comparison, heads: RevisionView[]): string[] {
  const untouched = new Map(heads.map((head) => [head.documentId, head]));
  for (const { documentId = "" } of changes.files) untouched.delete(documentId);
  const behind = files.filter(({ path, sha256 }) => {
    const head = untouched.get(changes.known.get(path) ?? "");
    return head && !sameBytes(head.sha256, sha256);
  });
  const returned = changes.files.filter(({ earlier }) => earlier);
  const names = (list: { path: string }[]) => listBriefly(list.map(({ path }) => path));
  return [
    returned.length > 0 && `Back to an earlier version, as in the copy: ${names(returned)}.`,
    behind.length > 0 &&
      `Newer in Dogear than in the copy, and so left alone: ${names(behind)}. To go back, restore a version from the file's history.`,
  ].filter((warning) => warning !== false);
}

async function note(log: Log, texts: string[]): Promise<void> {
  for (const text of texts) await addEvent(log, null, { type: "note", text });
}

async function readIfAny(files: UploadedFile[]): Promise<Upload> {
  return files.length > 0
    ? readUpload(files)
    : { files: [], name: undefined, barred: [], tooLarge: [], warnings: [] };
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
