import type { Database } from "@dogear/db";
import { type Damage, documentOfKey, findDamage } from "@dogear/state";
import { type Course, type CourseRef, loadCourse } from "../course/load-course.ts";
import { documentLabels } from "../views/labels.ts";

/** Checks every checksum that a course has, and names whatever fails. */
export async function verifyCourse(db: Database, ref: CourseRef): Promise<string[]> {
  const course = await loadCourse(db.prisma, ref);
  return (await findDamage(db.prisma, ref.id)).map((damage) => describeDamage(course, damage));
}

export function describeDamage(course: Course, damage: Damage): string {
  if (damage.type === "checkpoint") return `Checkpoint ${damage.checkpoint.number} is damaged.`;
  if (damage.type === "revision") {
    const { path, position, documentId } = damage.revision;
    const current = course.documents.some(
      (head) => head.documentId === documentId && head.position === position,
    );
    return `${current ? "The current" : "An earlier"} revision of ${path} is damaged (revision ${position}).`;
  }
  const label = documentLabels(course).get(documentOfKey(damage.key) ?? "");
  return label
    ? `${label}: a saved ${damage.type} is damaged.`
    : `The saved ${damage.type} "${damage.key}" is damaged.`;
}
