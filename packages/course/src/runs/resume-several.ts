import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { isSimulated, type ModelMenu } from "@dogear/llm";
import { isFinal, isHeld, latestRun, PAST_PRICE, type RunView } from "@dogear/state";
import { requireCourse } from "../course/load-course.ts";
import { whyAway } from "../folder/sync-folders.ts";
import { describeDrift } from "../plan/describe-drift.ts";
import { modelForCourse } from "./model-for-course.ts";
import { type Quote, quoteCourse } from "./quote-course.ts";
import { startCourse } from "./start-course.ts";

export interface SeveralQuote {
  ready: {
    slug: string;
    token: string;
    /** The connection that it goes on with, if any. */
    connection: string | undefined;
    keeps: number;
    writes: number;
    estimateUsd: number | null;
    budgetUsd: number | null;
    priceLimitUsd: number | null;
    simulated: boolean;
  }[];
  /** Each needs a decision of its own, or has nothing to resume. */
  leftOut: { slug: string; why: string }[];
  /** Null if any price is unknown. Made-up dollars are never added to real ones. */
  totalUsd: number | null;
  simulated: boolean;
}

/** What plainly resuming each of these courses would write and cost. It changes nothing. */
export async function quoteSeveral(
  db: Database,
  slugs: readonly string[],
  menu: ModelMenu,
): Promise<SeveralQuote> {
  const ready: SeveralQuote["ready"] = [];
  const leftOut: SeveralQuote["leftOut"] = [];
  for (const slug of new Set(slugs)) {
    const why = await whyRefused(async () => {
      const course = await requireCourse(db.prisma, slug);
      const quote = await quoteCourse(db, course, await modelForCourse(db.prisma, course, menu), {});
      const why = whyLeftOut(await latestRun(db.prisma, course.id), quote);
      if (why) return why;
      const away = await whyAway(db, course);
      if (away) return `${away} To go on from the stored copy, resume it from its own page.`;
      const lessons = quote.items.filter(({ kind, verdict }) => kind === "lesson" && verdict !== "removed");
      const writes = lessons.filter(({ write }) => write).length;
      const { token, estimateUsd, budgetUsd, priceLimitUsd } = quote;
      const { simulated, connection } = quote.model;
      const money = { estimateUsd, budgetUsd, priceLimitUsd, simulated };
      ready.push({ slug, token, connection, writes, keeps: lessons.length - writes, ...money });
      return undefined;
    });
    if (why) leftOut.push({ slug, why });
  }
  const real = ready.filter(({ simulated }) => !simulated);
  const totalUsd = (real.length > 0 ? real : ready).reduce<number | null>(
    (sum, { estimateUsd }) => (sum === null || estimateUsd === null ? null : sum + estimateUsd),
    0,
  );
  const simulated = ready.length > 0 ? real.length === 0 : isSimulated(await menu.usual(db.prisma));
  return { ready, leftOut, totalUsd, simulated };
}

/** Each starts by its own quote's token, so one that has changed is refused and the others go ahead. */
export async function resumeSeveral(
  db: Database,
  courses: readonly { slug: string; token: string }[],
  { actor, menu }: { actor: string; menu: ModelMenu },
): Promise<{ resumed: string[]; refused: { slug: string; why: string }[] }> {
  const outcomes = [];
  for (const { slug, token } of courses) {
    const why = await whyRefused(async () => {
      const course = await requireCourse(db.prisma, slug);
      const model = await modelForCourse(db.prisma, course, menu);
      await startCourse(db, course, { actor, model, request: {}, token });
      return undefined;
    });
    outcomes.push({ slug, why });
  }
  return {
    resumed: outcomes.flatMap(({ slug, why }) => (why ? [] : slug)),
    refused: outcomes.flatMap(({ slug, why }) => (why ? { slug, why } : [])),
  };
}

function whyLeftOut(run: RunView | undefined, quote: Quote): string | undefined {
  if (run && (isHeld(run) || run.status === "queued")) return "It is already under way.";
  if (quote.obstacle) return quote.obstacle.message;
  if (quote.undecided) return `${describeDrift(quote) ?? "It has changed."} Decide what to rewrite first.`;
  if (!run || isFinal(run.status)) return "It has nothing to resume.";
  if (quote.stages.awaitsApproval && !quote.approved) return "Its curriculum is waiting for approval.";
  if (run.reasonCode === "budget") return `${run.reason} Raise the budget first.`;
  if (run.reasonCode === PAST_PRICE) return `${run.reason} Confirm a new price first.`;
  return undefined;
}

function whyRefused(act: () => Promise<string | undefined>): Promise<string | undefined> {
  return act().catch((error: unknown) => {
    if (error instanceof DogearError) return error.message;
    throw error;
  });
}
