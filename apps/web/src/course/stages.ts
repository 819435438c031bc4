import type { CourseSummary } from "@/api/types.ts";
import { count } from "@/format/words.ts";

export const STAGES = [
  { phase: "sources", label: "Sources", doing: "Organising the sources" },
  { phase: "brief", label: "Brief", doing: "Completing the brief" },
  { phase: "curriculum", label: "Curriculum", doing: "Drafting the curriculum" },
  { phase: "lessons", label: "Lessons", doing: "Writing the lessons" },
  { phase: "assessments", label: "Quizzes", doing: "Writing the quizzes and the project" },
  { phase: "verify", label: "Check", doing: "Checking that nothing is missing" },
];

export function describeProgress(
  { status, phase }: Pick<CourseSummary, "status" | "phase">,
  done: number,
  total: number,
): string {
  const stage = status === "running" ? STAGES.find((each) => each.phase === phase) : undefined;
  if (stage) return phase === "lessons" && done < total ? `Lesson ${done + 1} of ${total}` : stage.doing;
  if (total === 0) return "No curriculum yet";
  return done === 0 ? `${count(total, "lesson")} to write` : `${done} of ${count(total, "lesson")} written`;
}
