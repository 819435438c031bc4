import type { Database } from "@dogear/db";
import { sourceFormat } from "@dogear/formats/sources";
import { listDocuments, type RevisionView } from "@dogear/state";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { isInternal, isWritten } from "../../model/documents.ts";
import { isImagePath } from "../../model/images.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { isCoursePart, isMaterial, isUnderSources, markOf } from "../../model/material.ts";
import { type Reading, Readings } from "../../model/readings.ts";

/** A file that a model is sent, or could be. */
export interface MaterialFile extends Omit<Reading, "text"> {
  documentId: string;
  path: string;
  sent: boolean;
  /** A person said that it is not to be sent. */
  leftOut: boolean;
  /** Where it was fetched from, if it is a snapshot of a web page. */
  address: string | undefined;
  /** Why it was not used at all. */
  warning: string | undefined;
}

/** A picture is offered only if it lies among the material, and is not already shown by a source. */
export function mayBeMaterial(file: RevisionView, readings: Readings): boolean {
  if (isInternal(file) || isCoursePart(file) || !isWritten(file)) return false;
  const isOnlyPicture = isImagePath(file.path) && (!isUnderSources(file.path) || readings.shownBy(file));
  return file.kind === "source" || (sourceFormat(file.path) !== undefined && !isOnlyPicture);
}

/** Besides the brief, the curriculum and the lessons, a model sees the files that are `sent` here, and nothing else. */
export function listMaterial(documents: readonly RevisionView[]): MaterialFile[] {
  const readings = new Readings(documents);
  const order = new Intl.Collator("en", { numeric: true });
  return documents
    .filter((file) => mayBeMaterial(file, readings))
    .sort((a, b) => order.compare(a.path, b.path))
    .map((file) => materialFile(file, readings.of(file)));
}

export function materialFile(file: RevisionView, { text: _, ...reading }: Reading): MaterialFile {
  return {
    documentId: file.documentId,
    path: file.path,
    sent: isMaterial(file),
    leftOut: markOf(file.attributes) === "left-out",
    address: file.attributes.address,
    warning: file.attributes.warning,
    ...reading,
  };
}

export async function materialView(db: Database, course: CourseRef): Promise<MaterialFile[]> {
  await screenCourse(db, course);
  return listMaterial(await listDocuments(db.prisma, course.id));
}
