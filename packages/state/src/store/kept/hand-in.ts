import { type Database, Prisma } from "@dogear/db";
import { dropDrafts, forgetDraftsWrite } from "../attempts/end-attempt.ts";
import { IS_CHARGED } from "../attempts/holds.ts";
import { chargesWrite } from "../attempts/own-charges.ts";
import { appendTo, type Log, type Reader } from "../log/log.ts";
import { isFinal } from "../runs/legal-moves.ts";
import { sha256 } from "../values/digest.ts";
import { type Entry, type KeptCall, type KeptStep, mergeCalls } from "./entries.ts";

/** True of an attempt `a` whose own result never reached the database. */
const CUT_SHORT = Prisma.sql`a.outcome IN ('open', 'lost', 'stopped')`;
const TRIED_AGAIN = Prisma.sql`EXISTS (
  SELECT FROM attempt later
  WHERE (later.run_id, later.key, later.fingerprint) = (a.run_id, a.key, a.fingerprint) AND later.position > a.position)`;

/** Tells one database from another at the same address, and from a copy of itself. */
export async function originOf(db: Reader): Promise<string> {
  const [row] = await db.$queryRaw<{ origin: string }[]>`
    SELECT system_identifier || '/' || oid AS origin
    FROM pg_control_system(), pg_database WHERE datname = current_database()`;
  return row?.origin ?? "";
}

/**
 * Commits all that earlier holders of a run had to keep, as if their own commits had landed. It is for the holder
 * of its lease, before it replays anything, and is safe to repeat.
 */
export async function handIn(
  log: Log,
  entries: readonly Entry[],
  { origin, nextOrdinal }: { origin: string; nextOrdinal(): number },
): Promise<void> {
  const calls = mergeCalls(entries);
  await recordCharges(log, entries);
  await recordCosts(log, calls);
  for (const step of entries.filter((each) => each.kind === "step")) {
    if (await isUsable(log.tx, step, origin, log.epoch)) await commitStep(log, step, calls, nextOrdinal());
  }
  for (const call of calls) {
    const rest = await restOfDraft(log.tx, call);
    if (!rest) continue;
    const piece = { ...rest, attemptId: call.attemptId, sha256: sha256(rest.content) };
    await log.tx.draftPiece.createMany({ data: { ...piece, position: log.nextPosition() } });
  }
}

/**
 * Records what a run's kept calls cost, which anyone may do at any time. Resolves to whether the entries are
 * still needed: by the run's next holder, or by another database, which they came from.
 */
export async function settle(db: Database, runId: string, entries: readonly Entry[], origin: string) {
  const isForeign = entries.some((entry) => entry.origin !== origin);
  const run = await db.prisma.run.findUnique({ where: { id: runId }, include: { workspace: true } });
  if (!run) return { isForeign, isWaiting: false };

  const calls = mergeCalls(entries);
  await appendTo(db, { workspaceId: run.workspaceId, actor: "" }, async (log) => {
    await recordCharges(log, entries);
    await recordCosts(log, calls);
  });
  let isWaiting = false;
  for (const each of isFinal(run.status)
    ? []
    : [...entries.filter((entry) => entry.kind === "step"), ...calls]) {
    isWaiting ||=
      each.kind === "step"
        ? await isUsable(db.prisma, each, origin, run.workspace.epoch + 1)
        : (await restOfDraft(db.prisma, each)) !== undefined;
  }
  return { isForeign, isWaiting };
}

async function recordCharges(log: Log, entries: readonly Entry[]): Promise<void> {
  for (const kept of entries.filter((each) => each.kind === "charges")) {
    const place = Prisma.sql`(SELECT ${log.epoch}::int AS epoch, ${log.nextPosition()}::int AS position) AS place`;
    await log.tx.$executeRaw(chargesWrite(place, kept, { ...kept, isOpen: false }));
  }
}

/**
 * The cost of a call that had ended replaces any estimate, and releases its hold. That of one which was still
 * streaming only raises it. What was bought again meanwhile is waste.
 */
async function recordCosts(log: Log, calls: readonly KeptCall[]): Promise<void> {
  const rows = calls.map(({ attemptId, charge, isClosed }) => ({
    id: attemptId,
    ...charge,
    ended: isClosed || !charge.estimated,
  }));
  const changed = await log.tx.$executeRaw`
    UPDATE attempt a SET usage = c.usage, cost_micros = c."costMicros", estimated = c.estimated,
      request_id = c."requestId",
      reserved_micros = CASE WHEN c.ended AND NOT ${IS_CHARGED}
        THEN least(a.reserved_micros, c."costMicros") ELSE a.reserved_micros END,
      held_until = CASE WHEN NOT c.ended THEN a.held_until END,
      wasted_micros = CASE
        WHEN a.draft_dropped THEN c."costMicros"
        WHEN ${TRIED_AGAIN} THEN greatest(c."costMicros" - (a.cost_micros - a.wasted_micros), c."wastedMicros")
        ELSE c."wastedMicros" END
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS c (
      id uuid, usage jsonb, "costMicros" bigint, "wastedMicros" bigint, estimated boolean, "requestId" text,
      ended boolean)
    WHERE a.id = c.id AND ${CUT_SHORT} AND a.estimated
      AND (NOT c.estimated OR coalesce(c."costMicros" > a.cost_micros, c.usage <> a.usage)
        OR c.ended AND NOT ${IS_CHARGED} AND a.outcome <> 'stopped' AND c."costMicros" < greatest(a.cost_micros, a.reserved_micros))`;
  // Live views and summaries follow the position.
  if (changed > 0) log.nextPosition();
}

/**
 * A paid result is good wherever its call is on record, unless the step has had another outcome since. Any other
 * step, such as a message, may depend on its place in the log, so no holder before `epoch` may have gone on without it.
 */
async function isUsable(db: Reader, step: KeptStep, origin: string, epoch: number): Promise<boolean> {
  const same = Prisma.sql`run_id = ${step.runId}::uuid AND key = ${step.key} AND fingerprint = ${step.fingerprint}`;
  const [row] = await db.$queryRaw<{ usable: boolean }[]>`
    SELECT NOT EXISTS (SELECT FROM step WHERE ${same} AND epoch >= ${step.epoch})
      AND NOT EXISTS (SELECT FROM attempt WHERE ${same} AND epoch > ${step.epoch} AND outcome = 'failed')
      AND (EXISTS (SELECT FROM attempt a WHERE ${same} AND epoch = ${step.epoch} AND ${CUT_SHORT})
        OR ${step.origin === origin} AND NOT EXISTS (
          SELECT FROM step WHERE run_id = ${step.runId}::uuid AND epoch > ${step.epoch} AND epoch < ${epoch})) AS usable`;
  return row?.usable === true;
}

async function commitStep(
  log: Log,
  step: KeptStep,
  calls: readonly KeptCall[],
  ordinal: number,
): Promise<void> {
  const { runId, key, fingerprint, content, codec, format, durationMs } = step;
  const attempts = await log.tx.attempt.findMany({
    where: { runId, key, fingerprint },
    select: { id: true, epoch: true, outcome: true },
    orderBy: { position: "asc" },
  });
  const own = attempts.findLast(({ epoch }) => epoch === step.epoch);
  const charge = calls.find(({ attemptId }) => attemptId === own?.id)?.charge;
  const redone = attempts.filter(({ epoch }) => epoch > step.epoch).map(({ id }) => id);
  await dropDrafts(log, redone);
  await log.together([
    Prisma.sql`
      UPDATE attempt a SET outcome = 'succeeded', draft_dropped = false,
        wasted_micros = least(cost_micros, coalesce(${charge?.wastedMicros ?? null}::bigint, wasted_micros))
      WHERE id = ${own?.id ?? null}::uuid AND ${CUT_SHORT}`,
    forgetDraftsWrite(attempts.map(({ id }) => id)),
    Prisma.sql`
      INSERT INTO step (run_id, epoch, ordinal, position, key, fingerprint, output, codec, sha256, format, duration_ms)
      VALUES (${runId}::uuid, ${log.epoch}, ${ordinal}, ${log.nextPosition()}, ${key}, ${fingerprint}, ${content},
              ${codec}::codec, ${step.sha256}, ${format}, ${durationMs})`,
  ]);
}

/** The piece that would bring a saved draft up to what was kept, unless something has been built on it as it is. */
async function restOfDraft(db: Reader, { attemptId, text }: KeptCall) {
  const [draft] = await db.$queryRaw<{ saved: Uint8Array; number: number }[]>`
    SELECT coalesce(string_agg(p.content, ''::bytea ORDER BY p.number), '') AS saved,
           coalesce(max(p.number), 0) + 1 AS number
    FROM attempt a LEFT JOIN draft_piece p ON p.attempt_id = a.id
    WHERE a.id = ${attemptId}::uuid AND ${CUT_SHORT} AND NOT a.draft_dropped AND NOT ${TRIED_AGAIN}
    GROUP BY a.id`;
  const whole = Buffer.from(text);
  if (!draft || whole.length <= draft.saved.length) return undefined;
  if (!whole.subarray(0, draft.saved.length).equals(draft.saved)) return undefined;
  return { number: draft.number, content: new Uint8Array(whole.subarray(draft.saved.length)) };
}
