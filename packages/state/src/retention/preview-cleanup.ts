import type { Reader } from "../log/log.ts";
import type { CleanupRule } from "./rule.ts";
import { type Scope, selection } from "./selection.ts";
import { type Tally, tallyOf } from "./tally.ts";

/** What a cleanup would delete now, by workspace. One with nothing to delete is left out. */
export async function previewCleanup(
  db: Reader,
  rule: CleanupRule,
  scope: Scope = {},
): Promise<Map<string, Tally>> {
  const rows = await db.$queryRaw<
    (Tally & { workspaceId: string })[]
  >`${selection(rule, scope)} ${tallyOf("")}`;
  return new Map(rows.map(({ workspaceId, ...tally }) => [workspaceId, tally]));
}
