import type { IgnoreRules, PrivateFile, PrivateReason } from "@dogear/formats/recognise";
import type { Reader, RevisionView } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import { type CourseRef, loadCourse } from "../../model/load-course.ts";
import { isCoursePart, isUnderSources, markOf } from "../../model/material.ts";
import { isOfUse } from "../take-in/sort-rest.ts";

export interface Private {
  head: RevisionView;
  reason: PrivateReason;
}

/** The stored documents that would not be taken in today, deleted ones too. A source's text and figures go with it. */
export async function findPrivate(
  db: Reader,
  ref: CourseRef,
  documents: readonly RevisionView[],
  { rules, barred }: { rules: IgnoreRules; barred: readonly PrivateFile[] },
): Promise<Private[]> {
  const backups = new Set(barred.flatMap(({ path, reason }) => (reason === "backup" ? path : [])));
  const reasons = new Map<string, PrivateReason>();
  const inDoubt: string[] = [];
  for (const head of documents.filter(({ kind }) => kind === "file" || kind === "source")) {
    const { path } = head;
    const reason = backups.has(path) ? "backup" : rules.bars(path);
    if (reason && (reason !== "gitignore" || !hasRole(head))) reasons.set(path, reason);
    else if (isFile(head) && rules.gitIgnores(path) && !hasRole(head)) inDoubt.push(path);
  }
  if (inDoubt.length > 0) {
    const course = await loadCourse(db, ref);
    for (const path of inDoubt) if (!isOfUse(course, path)) reasons.set(path, "gitignore");
  }
  return documents.flatMap((head) => {
    const reason = isCoursePart(head) ? undefined : reasons.get(head.path);
    return reason ? [{ head, reason }] : [];
  });
}

/** It is material by its place or by a person's word, or it may yet turn out to be a lesson, the brief or the curriculum. */
function hasRole({ kind, path, attributes }: RevisionView): boolean {
  if (kind === "source") return isUnderSources(path) || markOf(attributes) === "marked";
  return attributes.claims !== undefined || attributes.mightBe !== undefined;
}
