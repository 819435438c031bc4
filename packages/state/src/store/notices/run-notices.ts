import { Prisma, type RunStatus } from "@dogear/db";
import type { Log, Reader, Standing } from "../log/log.ts";
import type { Reason } from "../runs/read-runs.ts";
import { digest } from "../values/digest.ts";
import { addNotices, answersFor, type NoticeFacts, ownsLatestRun } from "./add-notices.ts";
import type { RunNoticeKind } from "./notice-kinds.ts";
import { settleNotices } from "./notify.ts";

interface Telling {
  kind: RunNoticeKind;
  /** When it may take an admin to mend it. */
  admins?: Prisma.Sql;
  /** If it has a time, that is when other calls let go of the money that they hold. */
  mayEndByItself?: true;
}

const ALWAYS = Prisma.sql`true`;
const IF_THE_TEAM_HAS_A_BUDGET = Prisma.sql`EXISTS (SELECT FROM team_settings WHERE default_budget_micros IS NOT NULL)`;

/** The waits that only a person can end, by the code of their reason. */
const WAITS: Record<string, Telling> = {
  answer: { kind: "run-needs-answer" },
  "partly-written": { kind: "run-part-done" },
  "past-price": { kind: "run-needs-money" },
  budget: { kind: "run-needs-money", admins: IF_THE_TEAM_HAS_A_BUDGET, mayEndByItself: true },
  "monthly-ceiling": { kind: "run-needs-money", admins: ALWAYS, mayEndByItself: true },
  "out-of-credit": { kind: "run-needs-money", admins: ALWAYS },
  "bad-key": { kind: "run-needs-model", admins: ALWAYS },
  "unknown-model": { kind: "run-needs-model", admins: ALWAYS },
  connection: { kind: "run-needs-model", admins: ALWAYS },
};

/** Settles what a run was asking for, and says what it asks for now. To be called before its row changes. */
export async function tellOfMove(log: Log, run: Standing, to: RunStatus, reason: Reason | undefined) {
  if (!log.hasTeam || to === "running" || (to === "queued" && run.status === "running")) return;
  // It goes on at once, and its next stop will show what is still asked.
  if (reason?.wakeInMs === 0) return;
  const telling = tellingOf(to, reason);
  const text = reason?.message ?? "";
  const topic = telling ? topicOf(run.id, telling.kind, text) : "";

  // If a run was only woken, and stops at the same question, that is no news.
  await log.tx.$executeRaw`
    UPDATE notice SET settled_at = clock_timestamp()
    WHERE workspace_id = ${log.workspaceId}::uuid AND settled_at IS NULL
      AND starts_with(topic, 'run/') AND topic <> ${topic}`;
  if (!telling) return;

  const { kind, admins = Prisma.sql`false` } = telling;
  const owner = (to === "completed" ? ownsLatestRun : answersFor)(log.workspaceId);
  const who = Prisma.sql`(${owner} OR (${admins} AND p.role = 'admin')) AND NOT EXISTS (
    SELECT FROM notice
    WHERE workspace_id = ${log.workspaceId}::uuid AND settled_at IS NULL AND person_id = p.id AND topic = ${topic})`;
  await addNotices(log, who, { kind, topic, sender: "", about: run.phase, text, path: "" });
}

export function settleQuestion(log: Log, runId: string, question: string): Promise<void> {
  return settleNotices(log, topicOf(runId, "run-needs-answer", question));
}

/** For someone who is about to leave the team or become a viewer. What runs ask of them alone, they now ask of the admins. */
export async function handOverRunNotices(tx: Reader, personId: string): Promise<void> {
  const asking = await tx.$queryRaw<(NoticeFacts & { workspaceId: string })[]>`
    SELECT n.workspace_id AS "workspaceId", n.kind, n.topic, n.sender, n.about, n.text, n.path
    FROM notice n JOIN workspace w ON w.id = n.workspace_id
    WHERE n.person_id = ${personId}::uuid AND n.settled_at IS NULL AND n.dismissed_at IS NULL
      AND starts_with(n.topic, 'run/') AND n.kind NOT IN ('run-finished', 'run-part-done') AND NOT EXISTS (
        SELECT FROM notice other JOIN person p ON p.id = other.person_id
        WHERE other.workspace_id = n.workspace_id AND other.topic = n.topic AND other.settled_at IS NULL
          AND p.id <> n.person_id AND p.role <> 'viewer')
    FOR KEY SHARE OF w`;
  const admins = Prisma.sql`p.role = 'admin' AND p.id <> ${personId}::uuid`;
  for (const { workspaceId, ...facts } of asking) await addNotices({ tx, workspaceId }, admins, facts);
}

function topicOf(runId: string, kind: RunNoticeKind, text: string): string {
  return `run/${runId}/${digest([kind, text])}`;
}

function tellingOf(status: RunStatus, reason: Reason | undefined): Telling | undefined {
  if (status === "completed") return { kind: "run-finished" };
  if (status === "failed") return { kind: "run-failed" };
  if (status !== "waiting" || !reason) return undefined;
  const { code, wakeInMs } = reason;
  const wait = WAITS[code];
  // Any other time is that of a branch which sleeps meanwhile.
  return wait?.mayEndByItself && wakeInMs !== undefined ? undefined : wait;
}
