import type { Database } from "@dogear/db";
import { isFile } from "../course/documents.ts";
import { type CourseRef, loadCourse } from "../course/load-course.ts";
import { claimsOf } from "../intake/unresolved.ts";
import { pairLessons } from "../plan/pair-lessons.ts";
import { modulesOfQuiz } from "../plan/pair-quizzes.ts";

export interface FileView {
  documentId: string;
  path: string;
  /** `unused` files are kept, and exported with the course. */
  match: "matched" | "ambiguous" | "unused";
  kind: string;
  empty: boolean;
  /** The lesson that it is, or the lessons that it might be. */
  lessonIds: string[];
  /** It is one of several files that might be the brief, or the curriculum. */
  mightBe: string | undefined;
  /** The kind of source, or the modules of a quiz. */
  detail: string | undefined;
  warning: string | undefined;
}

/** The review of an import: what each file was taken to be. */
export async function reviewFiles(db: Database, ref: CourseRef): Promise<FileView[]> {
  const course = await loadCourse(db.prisma, ref);
  const lessonIds = new Map(pairLessons(course).slots.map(({ documentId, entry }) => [documentId, entry.id]));
  const order = new Intl.Collator("en", { numeric: true });

  return course.documents
    .filter(isFile)
    .sort((a, b) => order.compare(a.path, b.path))
    .map((file) => {
      const { documentId, path, kind, attributes } = file;
      const [lessonId, claims] = [lessonIds.get(documentId), claimsOf(file)];
      const unused = kind === "file" || (kind === "lesson" && lessonId === undefined);
      return {
        ...{ documentId, path, kind },
        match: claims.length > 0 || attributes.mightBe ? "ambiguous" : unused ? "unused" : "matched",
        empty: file.presence === "blank",
        lessonIds: lessonId === undefined ? claims : [lessonId],
        mightBe: attributes.mightBe,
        detail:
          kind === "quiz"
            ? modulesOfQuiz(file)
                .map(({ title }) => title)
                .join(", ")
            : attributes.kind,
        warning: attributes.warning,
      };
    });
}
