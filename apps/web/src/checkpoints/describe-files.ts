import { count, list } from "@/format/words.ts";

const NAMES: Record<string, (amount: number) => string> = {
  brief: () => "the brief",
  curriculum: () => "the curriculum",
  lesson: (amount) => count(amount, "lesson"),
  quiz: (amount) => count(amount, "quiz", "quizzes"),
  project: () => "the final project",
  outline: () => "the outline",
  transcript: (amount) => count(amount, "review transcript"),
  source: (amount) => `${count(amount, "file")} of material`,
  file: (amount) => count(amount, "unused file"),
};

/** "19 lessons, 5 quizzes and the final project". */
export function describeFiles(files: { kind: string }[]): string {
  return list(
    Object.entries(NAMES).flatMap(([kind, name]) => {
      const amount = files.filter((file) => file.kind === kind).length;
      return amount > 0 ? name(amount) : [];
    }),
  );
}
