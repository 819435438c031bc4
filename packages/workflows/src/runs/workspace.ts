import { prepared, type Transaction } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { appendToNew, type Log, latestRun, type Reader, type RunView } from "@dogear/state";

/** The kind of workspace that holds the runs of a programmer's own workflow. */
export const WORKFLOW = "workflow";

export interface WorkflowRef {
  id: string;
  slug: string;
}

const SLUG = /^[\p{Ll}\p{Lo}\p{N}][\p{Ll}\p{Lo}\p{N}\p{M}_-]{0,79}$/u;

export async function findWorkflow(db: Reader, slug: string): Promise<WorkflowRef | undefined> {
  if (!SLUG.test(slug)) return undefined;
  const [found] = await db.$queryRaw<WorkflowRef[]>(
    prepared`SELECT id, slug FROM workspace WHERE slug = ${slug} AND kind = ${WORKFLOW}`,
  );
  return found;
}

export async function requireWorkflow(db: Reader, slug: string): Promise<WorkflowRef> {
  const found = await findWorkflow(db, slug);
  if (found) return found;
  throw noSuchRun(slug);
}

export function noSuchRun(slug: string): DogearError {
  return new DogearError({
    kind: "not-found",
    code: "run-not-found",
    message: `No workflow has been run under the slug "${slug}".`,
    hint: "Check the spelling. `dogear status` lists the runs.",
  });
}

/** Such a workspace is made together with its first run, so it always has one. */
export async function runOf(db: Reader, { id, slug }: WorkflowRef): Promise<RunView> {
  const run = await latestRun(db, id);
  if (!run) throw new Error(`${slug} has no run.`);
  return run;
}

/** Makes a workspace for `work` to fill. Resolves to `undefined` if the slug is taken. */
export async function insertWorkflow<T>(
  tx: Transaction,
  { slug, actor }: { slug: string; actor: string },
  work: (log: Log, ref: WorkflowRef) => Promise<T>,
): Promise<T | undefined> {
  if (!SLUG.test(slug)) {
    throw badInput(
      "bad-slug",
      `${JSON.stringify(slug)} cannot be a slug.`,
      "Use up to 80 lower-case letters, digits, hyphens and underscores.",
    );
  }
  return appendToNew(tx, { slug, actor, kind: WORKFLOW }, (log) => work(log, { id: log.workspaceId, slug }));
}

export function slugTaken(slug: string, by: string): DogearError {
  return badInput("slug-taken", `The slug "${slug}" belongs to ${by}.`, "Give this run another slug.");
}
