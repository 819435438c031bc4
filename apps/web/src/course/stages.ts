import { stageOf } from "@dogear/course/stages";
import type { CourseSummary, Piece } from "@/api/types.ts";
import { count } from "@/format/words.ts";

export function describeProgress(
  { status, phase }: Pick<CourseSummary, "status" | "phase">,
  done: number,
  total: number,
): string {
  const stage = status === "running" ? stageOf(phase) : undefined;
  if (stage) return phase === "lessons" && done < total ? `Lesson ${done + 1} of ${total}` : stage.doing;
  if (total === 0) return "No curriculum yet";
  return done === 0 ? `${count(total, "lesson")} to write` : `${done} of ${count(total, "lesson")} written`;
}

/** Whether a quiz, or the like, belongs to a module or to one of its lessons. */
export function isOfModule({ per, id }: Piece, moduleId: string, lessons: readonly Piece[]): boolean {
  return per === "module" ? id === moduleId : per === "lesson" && lessons.some((lesson) => lesson.id === id);
}
