import {
  databaseSettings,
  openDatabase,
  restoreBackup,
  startPrivatePostgres,
  writeBackup,
} from "@dogear/db/setup";
import { formatBytes } from "@dogear/state/bytes";
import { EXIT } from "../exit-codes.ts";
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

export async function restore(out: Output, file: string): Promise<number> {
  const url = await unmigratedUrl(out);
  await restoreBackup(url, file);
  const { prisma } = await openDatabase({ url });
  const [courses, all] = [
    await prisma.workspace.count({ where: { kind: "course" } }),
    await prisma.workspace.count(),
  ];
  out.say(
    `Restored ${count(courses, "course")} and ${count(all - courses, "workflow")}. See them: ${command("status")}`,
  );
  out.answer({ courses, workflows: all - courses });
  return EXIT.done;
}
