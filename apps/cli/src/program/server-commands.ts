import { wholeNumber } from "./arguments.ts";
import type { Declaring } from "./declaring.ts";

const port = wholeNumber(0, 65_535);

/** The processes, and the database as a whole. */
export function addServerCommands({ program, out, finish }: Declaring): void {
  for (const [name, description] of [
    ["start", "run the database, a worker and the dashboard"],
    ["web", "run the dashboard alone"],
  ] as const) {
    program
      .command(name)
      .description(description)
      .option("--port <number>", "where to listen (default: PORT, or 3000)", port)
      .action(async (flags) =>
        finish((await import("../commands/serve.ts")).serve(out, flags, { withWorker: name === "start" })),
      );
  }

  program
    .command("worker")
    .description("run a worker alone")
    .option("--workflows <files...>", "also run the workflows in these files (default: DOGEAR_WORKFLOWS)")
    .option("--quiet", "log only warnings and errors")
    .action(async (flags) => finish((await import("../commands/worker.ts")).worker(out, flags)));

  program
    .command("stop")
    .description("stop the private Postgres")
    .action(async () => finish((await import("../commands/stop.ts")).stop(out)));

  program
    .command("doctor")
    .description("check Node, the database, each model and the workers")
    .action(async () => finish((await import("../commands/doctor.ts")).doctor(out)));

  const backups = () => import("../commands/backup.ts");
  program
    .command("backup <file>")
    .description("write the whole database to a file; runs may go on meanwhile")
    .action(async (file) => finish((await backups()).backup(out, file)));
  program
    .command("restore-backup <file>")
    .description("fill a new, empty database from a backup")
    .option("--keep-access", "leave its sessions, tokens, links and webhooks working; for a backup just made")
    .action(async (file, flags) => finish((await backups()).restore(out, file, flags)));
}
