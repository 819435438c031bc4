// An entry of its own, so that the dashboard and the command line can name the stages without loading a course.
import type { PART_DONE } from "@dogear/state";

/** The stages of a course's run, in order. A run's phase is one of these, and is stored, so none is ever renamed. */
export const PHASES = [
  "sources",
  "brief",
  "curriculum",
  "blueprint",
  "lessons",
  "assessments",
  "facts",
  "verify",
] as const;
export type Phase = (typeof PHASES)[number];

/** Whether the blueprint itself is among what was chosen, beside any lessons' numbers. */
export function asksForBlueprint(only: readonly string[] | null | undefined): boolean {
  return only?.includes("blueprint") === true;
}

export function lessonsAmong(only: readonly string[]): string[] {
  return only.filter((key) => key !== "blueprint");
}

/** The reason for which a run waits once it has written the lessons that were chosen. */
export const PARTLY_WRITTEN: typeof PART_DONE = "partly-written";

export type ModelStage = "curriculum" | "blueprint" | "lessons" | "quizzes" | "fact-check";

interface Stage {
  label: string;
  /** While a run is in it. */
  doing: string;
  /** After "moving on to". */
  noun: string;
  /** The checkpoint at its end. In a stage that writes planned documents, it moves on with each of them. */
  milestone?: { name: string; label: string };
  /** It writes the planned documents whose kind names it. */
  writes?: true;
  /** A run for lessons only passes it by. */
  optional?: true;
  /** The name under which it can be given a model of its own. It is stored in orders. */
  model?: ModelStage;
}

const TABLE = {
  sources: {
    label: "Sources",
    doing: "Organising the sources",
    noun: "the material",
    milestone: { name: "folder_organization", label: "Material organised" },
  },
  brief: {
    label: "Brief",
    doing: "Completing the brief",
    noun: "the brief",
    // The two read the same notes on the sources, which are sized to one model.
    model: "curriculum",
    milestone: { name: "brief_completion", label: "Brief complete" },
  },
  curriculum: {
    label: "Curriculum",
    doing: "Drafting the curriculum",
    noun: "the curriculum",
    model: "curriculum",
    milestone: { name: "curriculum_approval", label: "Curriculum approved" },
  },
  blueprint: {
    label: "Blueprint",
    doing: "Drawing the blueprint",
    noun: "the blueprint",
    model: "blueprint",
    optional: true,
  },
  lessons: {
    label: "Lessons",
    doing: "Writing the lessons",
    noun: "the lessons",
    model: "lessons",
    milestone: { name: "lesson_generation", label: "Lessons so far" },
    writes: true,
  },
  assessments: {
    label: "Quizzes",
    doing: "Writing the quizzes and the project",
    noun: "the quizzes",
    model: "quizzes",
    writes: true,
    optional: true,
  },
  facts: {
    label: "Fact check",
    doing: "Checking the facts",
    noun: "the fact check",
    model: "fact-check",
    optional: true,
  },
  verify: { label: "Finish", doing: "Making sure that nothing is missing", noun: "the finish" },
} as const satisfies Record<Phase, Stage>;

export const STAGES: Record<Phase, Stage> = TABLE;

type Having<Facts> = { [Name in Phase]: (typeof TABLE)[Name] extends Facts ? Name : never }[Phase];
export type WritingPhase = Having<{ writes: true }>;
export type Milestone = (typeof TABLE)[Having<{ milestone: object }>]["milestone"]["name"];

export const MILESTONES: readonly { name: Milestone; label: string }[] = PHASES.flatMap((phase) => {
  const stage = TABLE[phase];
  return "milestone" in stage ? stage.milestone : [];
});

/** The stages that can have a model of their own. Of two that share one, the later gives it its label. */
export const MODEL_STAGES = PHASES.flatMap((phase) => {
  const { model: key, label } = STAGES[phase];
  return key && PHASES.findLast((each) => STAGES[each].model === key) === phase
    ? [{ key, phase, label }]
    : [];
});

/** Undefined for a phase of a programmer's own workflow. */
export function stageOf(phase: string | null): Stage | undefined {
  const known = PHASES.find((each) => each === phase);
  return known && STAGES[known];
}

export function isPassedBy(
  phase: Phase,
  { onlyLessons, factCheck }: { onlyLessons: boolean; factCheck: boolean },
): boolean {
  if (phase === "facts" && !factCheck) return true;
  return onlyLessons && STAGES[phase].optional === true;
}
