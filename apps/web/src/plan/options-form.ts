import { MAX_CONCURRENCY, MAX_REVISIONS, MAX_SITTINGS, MAX_STUDENTS } from "@dogear/formats/limits";
import { AMOUNT_EXAMPLES, readAmount } from "@dogear/state/money";
import type { PlanRequest, Quote } from "@/api/types.ts";
import { formatMoney } from "@/format/words.ts";

/** The options as they are typed. */
export interface OptionsForm {
  budget: string;
  /** Go on past the top of the price. It counts only while there is no budget. */
  unlimited: boolean;
  onlyLessons: boolean;
  blueprint: boolean;
  revisions: string;
  concurrency: string;
  factCheck: boolean;
  review: boolean;
  reviewStudents: string;
  reviewRounds: string;
}

export type OptionProblems = Partial<Record<keyof OptionsForm, string>>;

/** The API enforces these. They are checked here too, so that a slip is pointed out at its field. */
const RANGES = {
  revisions: { min: 0, max: MAX_REVISIONS },
  concurrency: { min: 1, max: MAX_CONCURRENCY },
  reviewStudents: { min: 1, max: MAX_STUDENTS },
  reviewRounds: { min: 1, max: MAX_SITTINGS },
};
const LARGEST_BUDGET_USD = 1e9;

export function initialForm(
  { options, budgetUsd, unlimited, estimate }: Quote,
  budgetUsedUsd: number | undefined,
): OptionsForm {
  // A call is only made if its worst case fits, so the last one needs room beyond the estimate.
  const budget =
    budgetUsedUsd === undefined
      ? budgetUsd
      : Math.ceil(Math.max(budgetUsedUsd + (estimate.highUsd ?? 0), budgetUsd ?? 0)) + 1;
  return {
    budget: budget === null ? "" : asTyped(budget),
    unlimited,
    onlyLessons: options.onlyLessons,
    blueprint: options.blueprint,
    revisions: String(options.revisions),
    concurrency: String(options.concurrency),
    factCheck: options.factCheck,
    review: options.review,
    reviewStudents: String(options.reviewStudents),
    reviewRounds: String(options.reviewRounds),
  };
}

/** "12.50", and not "12.5". */
function asTyped(usd: number): string {
  return String(usd).replace(/\.\d$/, "$&0");
}

/** A field with a problem is left out of the request, so that the rest can still be priced. */
export function readForm(
  form: OptionsForm,
  budgetAboveUsd = 0,
): { request: PlanRequest; problems: OptionProblems } {
  const problems: OptionProblems = {};
  const whole = (name: keyof typeof RANGES) => {
    const { min, max } = RANGES[name];
    const value = /^\d+$/.test(form[name].trim()) ? Number(form[name]) : Number.NaN;
    if (value >= min && value <= max) return value;
    problems[name] = `Give a whole number from ${min} to ${max}.`;
    return undefined;
  };
  const budget = readBudget(form.budget, budgetAboveUsd);
  if (budget.problem) problems.budget = budget.problem;
  const options = {
    onlyLessons: form.onlyLessons,
    blueprint: form.blueprint,
    revisions: whole("revisions"),
    concurrency: whole("concurrency"),
    factCheck: form.factCheck,
    review: form.review,
    ...(form.review && { reviewStudents: whole("reviewStudents"), reviewRounds: whole("reviewRounds") }),
  };
  const budgetUsd = budget.usd === null && !form.unlimited ? "price" : budget.usd;
  return { request: { options, budgetUsd }, problems };
}

/** Null is no budget. */
export function readBudget(text: string, aboveUsd: number): { usd?: number | null; problem?: string } {
  if (text.trim() === "") return { usd: null };
  const usd = readAmount(text);
  if (usd === undefined) return { problem: `Give an amount in dollars, such as ${AMOUNT_EXAMPLES}.` };
  if (usd > aboveUsd && usd <= LARGEST_BUDGET_USD) return { usd };
  return { problem: `Give an amount above ${formatMoney(aboveUsd)}, or leave it empty for no budget.` };
}
