import { EXPORT_FORMATS } from "@dogear/export/formats";
import { Option } from "commander";
import { days, text, wholeNumber } from "./arguments.ts";
import type { Declaring } from "./declaring.ts";

const checkpointNumber = wholeNumber(1, 2 ** 31 - 1);

/** What is stored: going back in it, cleaning it up, checking it and exporting it. */
export function addKeepingCommands({ courseCommand, out, finish }: Declaring): void {
  const history = () => import("../commands/history.ts");
  courseCommand("checkpoints <course>", "list the points to go back to")
    .option("--turns", "also list each turn of a course's review panels")
    .action(async (course, flags) => finish((await history()).checkpoints(out, course, flags)));
  courseCommand("pin <course>", "keep a checkpoint for good")
    .argument("<number>", "the checkpoint", checkpointNumber)
    .option("--name <name>", "what to call it", text)
    .option("--remove", "take its pin and its name away")
    .action(async (course, number, flags) => finish((await history()).pin(out, course, number, flags)));
  courseCommand("restore <course>", "go back to a checkpoint; this can be undone")
    .argument("<number>", "the checkpoint", checkpointNumber)
    .option("--yes", "do it, rather than only show what would change")
    .option("--discard-edits", "also take back what people have edited since")
    .action(async (course, number, flags) => finish((await history()).restore(out, course, number, flags)));
  courseCommand("fork <course>", "make a new course from a checkpoint")
    .argument("<number>", "the checkpoint", checkpointNumber)
    .argument("<new-slug>", "the new course's name")
    .action(async (course, number, slug, flags) =>
      finish((await history()).fork(out, course, number, slug, flags)),
    );

  courseCommand("cleanup-states [course]", "delete recovery state; never a document or an active run's")
    .option("--older-than <days>", "only what has been idle for this long (default: any age)", days)
    .option(
      "--discard-unfinished",
      "also delete what stopped runs would resume from (implied by naming a course)",
    )
    .option("--dry-run", "only show what would go")
    .option("--yes", "do it without asking")
    .action(async (course, flags) =>
      finish((await import("../commands/cleanup.ts")).cleanupStates(out, course, flags)),
    );

  courseCommand("purge [course]", "delete the stored copies of private files; never a file in a folder")
    .option("--yes", "do it without asking")
    .action(async (course, flags) =>
      finish((await import("../commands/material.ts")).purge(out, course, flags)),
    );

  const check = () => import("../commands/check.ts");
  courseCommand("verify <course>", "check every checksum").action(async (course, flags) =>
    finish((await check()).verify(out, course, flags)),
  );
  courseCommand("validate-course <course>", "report on completeness and teaching quality").action(
    async (course, flags) => finish((await check()).validate(out, course, flags)),
  );

  courseCommand("export <course>", "write a course out, to keep or for learners")
    .addOption(
      new Option("--format <format>", "what to write (default: by the ending of --out, or folder)").choices(
        EXPORT_FORMATS,
      ),
    )
    .requiredOption("--out <path>", "the file to write, or the folder")
    .option("--language <language>", "the language of a learner's labels, in place of the course's", text)
    .option("--force", "replace what is there, if it differs")
    .option("--dry-run", "only list what is missing, flagged, stale or simulated")
    .action(async (course, flags) =>
      finish((await import("../commands/export.ts")).exportCourse(out, course, flags)),
    );
}
