import type { Database } from "@dogear/db";
import { type Damage, documentOfKey, findDamage } from "@dogear/state";
import { isTakenFromSource } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { documentLabels } from "./places.ts";

/** Checks every checksum that a course has, and names whatever fails. */
export async function verifyCourse(db: Database, ref: CourseRef): Promise<string[]> {
  const course = await loadCourse(db.prisma, ref);
  return describeDamage(course, await findDamage(db.prisma, ref.id));
}

export function describeDamage(course: Course, damage: readonly Damage[]): string[] {
  if (damage.length === 0) return [];
  const labels = documentLabels(course);
  const current = new Set(course.documents.map(({ position }) => position));
  return damage.map((each) => describe(each, labels, current));
}

function describe(damage: Damage, labels: ReadonlyMap<string, string>, current: ReadonlySet<number>): string {
  if (damage.type === "checkpoint") return `Checkpoint ${damage.checkpoint.number} is damaged.`;
  if (damage.type === "revision") {
    const { kind, path, position } = damage.revision;
    const taken = kind === "figure" ? "a figure" : "the text";
    const what = isTakenFromSource({ kind }) ? `${taken} taken from ${path}` : path;
    return `${current.has(position) ? "The current" : "An earlier"} revision of ${what} is damaged (revision ${position}).`;
  }
  const label = labels.get(documentOfKey(damage.key) ?? "");
  return label
    ? `${label}: a saved ${damage.type} is damaged.`
    : `The saved ${damage.type} "${damage.key}" is damaged.`;
}
