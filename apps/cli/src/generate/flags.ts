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

/** `--only` takes the words "lessons" and "blueprint", and the numbers of lessons. */
export function readOnly(given: string[] | undefined) {
  const only = given?.filter((each) => each !== "lessons");
  return { only, onlyLessons: given?.includes("lessons") || undefined };
}

export interface GenerateFlags extends CourseFlags, ReviewFlags {
  resume?: boolean;
  update?: boolean;
  rewrite?: string[];
  same?: string[];
  new?: string[];
  instruction?: string;
  selection?: string;
  suggest?: boolean;
  fromScratch?: boolean;
  forceContext?: boolean;
  force?: boolean;
  redraft?: string;
  yes?: boolean;
  only?: string[];
  factCheck?: boolean;
  /** From `dogear fact-check`. */
  check?: string[];
  /** From `dogear findings`: the ids of the findings to suggest changes for. */
  fix?: string[];
  blueprint?: boolean;
  revisions?: number;
  concurrency?: number;
  budget?: number | "none" | "price";
  model?: string;
  stageModel?: CourseRequest["stageModels"];
  detach?: boolean;
}

export function requestOf(flags: GenerateFlags): CourseRequest {
  const { rewrite, instruction, redraft, revisions, concurrency, budget, yes } = flags;
  const stray = (["instruction", "selection", "suggest"] as const).find((flag) => flags[flag] !== undefined);
  if (stray && !rewrite) {
    const hint = "Name the lessons that it is for, as in --rewrite 1.2,1.3.";
    throw badInput("bad-usage", `--${stray} goes with --rewrite, and would be ignored.`, hint);
  }
  const drift = flags.force ? "fresh" : flags.update ? "update" : flags.forceContext ? "keep" : "stop";
  const { only, onlyLessons } = readOnly(flags.only);
  if (flags.selection?.trim() === "")
    throw badInput("bad-usage", "--selection is empty.", "Copy a passage of the lesson into it.");
  const asked = {
    instruction,
    selection: flags.selection === undefined ? undefined : { text: flags.selection },
  };
  const editing = flags.suggest
    ? { suggest: rewrite?.map((lesson) => ({ lesson, ...asked })) }
    : { rewrite, ...asked, fromScratch: flags.fromScratch };
  return {
    choices: { drift, ...editing, only, redraft, check: flags.check },
    options: {
      revisions,
      concurrency,
      onlyLessons,
      blueprint: flags.blueprint,
      autoApprove: yes,
      factCheck: flags.factCheck,
      ...reviewOptions(flags),
    },
    stageModels: flags.stageModel,
    budgetUsd: budget === "none" ? null : budget,
  };
}
