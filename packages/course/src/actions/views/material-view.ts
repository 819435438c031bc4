import type { Database } from "@dogear/db";
import { sourceFormat } from "@dogear/formats/sources";
import { listDocuments, type RevisionView } from "@dogear/state";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { isInternal, isWritten, ofKind } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { isCoursePart, isMaterial, markOf } from "../../model/material.ts";

/** A file that a model is sent, or could be. */
export interface MaterialFile {
  path: string;
  sent: boolean;
  /** A person said that it is not to be sent. */
  leftOut: boolean;
  /** Of its text, if that has been taken. */
  characters: number | undefined;
}

export function mayBeMaterial(file: RevisionView): boolean {
  if (isInternal(file) || isCoursePart(file)) return false;
  return isWritten(file) && sourceFormat(file.path) !== undefined;
}

/** Besides the brief, the curriculum and the lessons, a model sees the files that are `sent` here, and nothing else. */
export function listMaterial(documents: readonly RevisionView[]): MaterialFile[] {
  const texts = new Map(
    ofKind(documents, "source-text")
      .filter(isWritten)
      .map((text) => [text.path, text]),
  );
  const order = new Intl.Collator("en", { numeric: true });
  return documents
    .filter(mayBeMaterial)
    .sort((a, b) => order.compare(a.path, b.path))
    .map((file) => {
      const text = texts.get(file.path);
      return {
        path: file.path,
        sent: isMaterial(file),
        leftOut: markOf(file.attributes) === "left-out",
        characters: text && sourceTextAttributes.decode(text.attributes).characters,
      };
    });
}

export async function materialView(db: Database, course: CourseRef): Promise<MaterialFile[]> {
  await screenCourse(db, course);
  return listMaterial(await listDocuments(db.prisma, course.id));
}
