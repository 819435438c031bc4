import type { CourseRequest } from "@dogear/course";
import { badInput } from "@dogear/errors";
import type { CourseFlags } from "../open-course.ts";

export interface ReviewFlags {
  review?: boolean;
  reviewStudents?: number;
  reviewRounds?: number;
}

/** Giving the panel a size asks for one. */
export function reviewOptions({ review, reviewStudents, reviewRounds }: ReviewFlags) {
  const sized = reviewStudents !== undefined || reviewRounds !== undefined;
  return { review: review ?? (sized || undefined), reviewStudents, reviewRounds };
}

export interface GenerateFlags extends CourseFlags, ReviewFlags {
  resume?: boolean;
  update?: boolean;
  rewrite?: string[];
  same?: string[];
  new?: string[];
  instruction?: string;
  forceContext?: boolean;
  force?: boolean;
  redraft?: string;
  yes?: boolean;
  only?: "lessons";
  factCheck?: boolean;
  /** From `dogear fact-check`. */
  check?: string[];
  blueprint?: boolean;
  revisions?: number;
  concurrency?: number;
  budget?: number | "none" | "price";
  model?: string;
  detach?: boolean;
}

export function requestOf(flags: GenerateFlags): CourseRequest {
  const { rewrite, instruction, redraft, revisions, concurrency, budget, yes } = flags;
  if (instruction !== undefined && !rewrite) {
    const hint = "Name the lessons that it is for, as in --rewrite 1.2,1.3.";
    throw badInput("bad-usage", "--instruction goes with --rewrite, and would be ignored.", hint);
  }
  const drift = flags.force ? "fresh" : flags.update ? "update" : flags.forceContext ? "keep" : "stop";
  return {
    choices: { drift, rewrite, instruction, redraft, check: flags.check },
    options: {
      revisions,
      concurrency,
      onlyLessons: flags.only && true,
      blueprint: flags.blueprint,
      autoApprove: yes,
      factCheck: flags.factCheck,
      ...reviewOptions(flags),
    },
    budgetUsd: budget === "none" ? null : budget,
  };
}
