import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { isSimulated, type ModelMenu } from "@dogear/llm";
import { isHeld, latestRun, type StopRequest, stopRun } from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";
import type { PricedResume, UnpricedResume, WorkspaceRef } from "../kinds/workspace-kind.ts";

/** Pauses or cancels, wherever it is running. Says whether there was anything to stop. Nothing is lost either way. */
export function stopWorkspace(
  db: Database,
  ref: WorkspaceRef,
  to: StopRequest,
  actor: string,
): Promise<boolean> {
  return stopRun(db, { workspaceId: ref.id, actor }, to);
}

export interface Refusal {
  slug: string;
  why: string;
}

export interface SeveralQuote {
  ready: (PricedResume & { slug: string })[];
  /** These are ready too, but have no price. */
  runs: (UnpricedResume & { slug: string })[];
  /** Each needs a decision of its own, or has nothing to resume. */
  leftOut: Refusal[];
  /** Null if any price is unknown. Made-up dollars are never added to real ones. */
  totalUsd: number | null;
  simulated: boolean;
}

/** What plainly resuming each of these would do and cost. It changes nothing. */
export async function quoteSeveral(
  db: Database,
  kinds: Kinds,
  slugs: readonly string[],
  menu: ModelMenu,
): Promise<SeveralQuote> {
  const ready: SeveralQuote["ready"] = [];
  const runs: SeveralQuote["runs"] = [];
  const leftOut: Refusal[] = [];
  for (const slug of new Set(slugs)) {
    const quote = await quoteOne(db, kinds, slug, menu).catch(whyRefused);
    if (typeof quote === "string") leftOut.push({ slug, why: quote });
    else if ("estimateUsd" in quote) ready.push({ slug, ...quote });
    else runs.push({ slug, ...quote });
  }
  const real = ready.filter(({ simulated }) => !simulated);
  const totalUsd = (real.length > 0 ? real : ready).reduce<number | null>(
    (sum, { estimateUsd }) => (sum === null || estimateUsd === null ? null : sum + estimateUsd),
    0,
  );
  const simulated = ready.length > 0 ? real.length === 0 : isSimulated(await menu.usual(db.prisma));
  return { ready, runs, leftOut, totalUsd, simulated };
}

async function quoteOne(db: Database, kinds: Kinds, slug: string, menu: ModelMenu) {
  const { workspace, kind } = await kinds.require(db.prisma, slug);
  const run = await latestRun(db.prisma, workspace.id);
  if (run && (isHeld(run) || run.status === "queued")) return "It is already under way.";
  return kind.quote(db, workspace, menu);
}

/** Each starts by its own quote's token, so one that has changed is refused and the others go ahead. */
export async function resumeSeveral(
  db: Database,
  kinds: Kinds,
  asked: readonly { slug: string; token: string }[],
  by: { actor: string; menu: ModelMenu },
): Promise<{ resumed: string[]; refused: Refusal[] }> {
  const resumed: string[] = [];
  const refused: Refusal[] = [];
  for (const { slug, token } of asked) {
    try {
      const { workspace, kind } = await kinds.require(db.prisma, slug);
      await kind.resume(db, workspace, { ...by, token });
      resumed.push(slug);
    } catch (error) {
      refused.push({ slug, why: whyRefused(error) });
    }
  }
  return { resumed, refused };
}

function whyRefused(error: unknown): string {
  if (error instanceof DogearError) return error.message;
  throw error;
}
