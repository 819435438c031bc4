import { type EndedAccess, endAccess } from "@dogear/api/team";
import {
  databaseSettings,
  openDatabase,
  restoreBackup,
  startPrivatePostgres,
  writeBackup,
} from "@dogear/db/setup";
import { formatBytes } from "@dogear/state/bytes";
import { EXIT } from "../exit-codes.ts";
import { ACTOR } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { command, count } from "../terminal/words.ts";
import { setupOptions } from "../with-database.ts";

async function unmigratedUrl(out: Output): Promise<string> {
  return databaseSettings().url ?? startPrivatePostgres(setupOptions(out));
}

export async function backup(out: Output, file: string): Promise<number> {
  const bytes = await writeBackup(await unmigratedUrl(out), file);
  out.say(
    `Wrote ${file} (${formatBytes(bytes)}). To use it, on a new installation: ${command("restore-backup", file)}`,
  );
  out.answer({ file, bytes });
  return EXIT.done;
}

export async function restore(out: Output, file: string, flags: { keepAccess?: boolean }): Promise<number> {
  const url = await unmigratedUrl(out);
  await restoreBackup(url, file);
  const db = await openDatabase({ url });
  const ended = flags.keepAccess ? null : await endAccess({ db, actor: ACTOR });
  const { prisma } = db;
  const [courses, all] = [
    await prisma.workspace.count({ where: { kind: "course" } }),
    await prisma.workspace.count(),
  ];
  out.say(
    `Restored ${count(courses, "course")} and ${count(all - courses, "workflow")}. See them: ${command("status")}`,
  );
  if (ended) tellOf(out, ended);
  const people = await prisma.user.findMany({ orderBy: { email: "asc" } });
  if (ended && people.length > 0) {
    const listed = people.map(({ email, role }) => `${email} (${role})`).join(", ");
    out.say(`These people have the roles and passwords that they had then: ${listed}.`);
    out.say(
      "Under Admin → People, remove anyone who has left since, and reset any password that was changed.",
    );
  }
  out.answer({ courses, workflows: all - courses, ended });
  return EXIT.done;
}

function tellOf(out: Output, { sessions, tokens, accessLinks, shareLinks, webhooks }: EndedAccess): void {
  const lines = [
    sessions && `Ended ${count(sessions, "session")}.`,
    tokens && `Revoked ${count(tokens, "API token")}.`,
    accessLinks && `Withdrew ${count(accessLinks, "invitation or reset link")}.`,
    shareLinks && `Revoked ${count(shareLinks, "share link")}.`,
    webhooks && `Disabled ${count(webhooks, "webhook")}, which an admin can enable again.`,
  ].filter((line) => line !== 0);
  if (lines.length === 0) return;
  out.say("A backup cannot know what was revoked after it was made, so all that gave access has been ended:");
  for (const line of lines) out.say(`  ${line}`);
  out.say(
    "Admin → Audit names each token, share link and webhook. To keep them, restore with --keep-access.",
  );
}
