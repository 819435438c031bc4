import { counted } from "@dogear/basics";
import type { Database } from "@dogear/db";
import {
  addAuditEntry,
  addUp,
  type CleanupRule,
  cleanWorkspace,
  DAY_MS,
  describeTally,
  isEmpty,
  olderThan,
  retentionRule,
  type Schedule,
  storableText,
  type Tally,
} from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";
import type { WorkspaceRef } from "../kinds/workspace-kind.ts";
import { type Discard, discardOf, weighCleanup } from "./weigh-cleanup.ts";

export interface CleanupRequest {
  /** By default, everything, a user's own workflows included. One that is no longer there is passed over. */
  slugs?: readonly string[] | undefined;
  /** By default, state of any age. */
  olderThanDays?: number | undefined;
  /** Leave each stopped run what its resume might use, as the schedule does. */
  spareUnfinished?: boolean | undefined;
}

export interface WorkspaceCleanup extends Discard {
  kind: string;
  slug: string;
  /** The `.state/` files in its linked folders on this machine. */
  files: string[];
  /** It is an unfinished run of a workflow, which has only its steps to go by: it can then only start fresh. */
  endsResume: boolean;
  summary: string;
}

export interface Cleanup {
  /** Only those with something to delete. */
  courses: WorkspaceCleanup[];
  total: Discard;
}

interface Found extends WorkspaceRef {
  kind: string;
  endsResume: boolean;
  rule: CleanupRule;
  tally: Tally;
  files: string[];
}

/** Exactly what `cleanUp` would delete at this moment. */
export async function planCleanup(db: Database, kinds: Kinds, request: CleanupRequest): Promise<Cleanup> {
  return report(await find(db, kinds, request, olderThan(request.olderThanDays ?? 0, request)));
}

/** Resolves to what it did delete, which is less than the preview if a run was resumed in between. */
export async function cleanUp(
  db: Database,
  kinds: Kinds,
  request: CleanupRequest,
  actor: string,
): Promise<Cleanup> {
  return clean(
    db,
    kinds,
    await find(db, kinds, request, olderThan(request.olderThanDays ?? 0, request)),
    actor,
  );
}

export async function cleanOnSchedule(db: Database, kinds: Kinds, signal?: AbortSignal): Promise<Cleanup> {
  const rule = await retentionRule(db.prisma);
  // The files in a folder that was only imported are its owner's progress notes: only a person clears those.
  const found = (await find(db, kinds, { olderThanDays: rule.idleMs / DAY_MS }, rule)).filter(
    ({ tally }) => !isEmpty(tally),
  );
  return clean(db, kinds, found, "the cleanup schedule", signal);
}

export function cleanupSchedule(db: Database, kinds: Kinds): Schedule {
  return { name: "clean-up", cron: "*/5 * * * *", run: (signal) => cleanOnSchedule(db, kinds, signal) };
}

async function find(
  db: Database,
  kinds: Kinds,
  { slugs, olderThanDays = 0 }: CleanupRequest,
  asked: CleanupRule,
): Promise<Found[]> {
  const named =
    slugs &&
    (await db.prisma.workspace.findMany({
      where: { slug: { in: slugs.map(storableText) } },
      select: { id: true },
    }));
  const workspaceIds = named?.map(({ id }) => id);
  const { rule, tallies } = await weighCleanup(db.prisma, kinds, asked, { workspaceIds });
  const mirrored = kinds.all.flatMap(
    ({ stateFiles }) => stateFiles?.find(db.prisma, { workspaceIds, olderThanDays }) ?? [],
  );
  const files = new Map((await Promise.all(mirrored)).flatMap((found) => [...found]));
  const workspaces = await db.prisma.workspace.findMany({
    where: { id: { in: [...tallies.keys(), ...files.keys()] } },
    select: { id: true, slug: true, kind: true },
    orderBy: { slug: "asc" },
  });
  return workspaces.map((workspace) => {
    const tally = tallies.get(workspace.id) ?? addUp([]);
    const endsResume = kinds.named(workspace.kind)?.onlySteps === true && tally.replayed > 0;
    return { ...workspace, endsResume, rule, tally, files: files.get(workspace.id) ?? [] };
  });
}

async function clean(db: Database, kinds: Kinds, found: Found[], actor: string, signal?: AbortSignal) {
  const done: Found[] = [];
  for (const workspace of found) {
    if (signal?.aborted) break;
    const tally = await cleanWorkspace(db, { workspaceId: workspace.id, actor }, workspace.rule, { signal });
    const mirror = workspace.files.length > 0 ? kinds.named(workspace.kind)?.stateFiles : undefined;
    const files = (await mirror?.clear(db, workspace)) ?? [];
    if (isEmpty(tally) && files.length > 0)
      await addAuditEntry(db.prisma, {
        actor,
        action: "cleaned",
        subject: workspace.slug,
        detail: describeFiles(files),
      });
    if (!isEmpty(tally) || files.length > 0) done.push({ ...workspace, tally, files });
  }
  return report(done);
}

function describeFiles({ length }: string[]): string {
  return `${counted(length, "file")} under .state/.`;
}

function report(found: Found[]): Cleanup {
  return {
    courses: found.map(({ kind, slug, tally, files, endsResume }) => ({
      ...{ kind, slug, files, endsResume, ...discardOf(tally) },
      summary: [
        !isEmpty(tally) && describeTally(tally),
        files.length > 0 && describeFiles(files),
        endsResume && "Without them it cannot be resumed, only started fresh.",
      ]
        .filter(Boolean)
        .join(" "),
    })),
    total: discardOf(addUp(found.map(({ tally }) => tally))),
  };
}
