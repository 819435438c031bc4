import { EXPORT_FORMATS } from "@dogear/export/formats";
import { MAX_CONCURRENCY, MAX_REVISIONS, MAX_SITTINGS, MAX_STUDENTS } from "@dogear/formats/limits";
import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Output } from "../terminal/output.ts";
import {
  assignments,
  courseBudget,
  days,
  ids,
  modelOption,
  paths,
  stageModelOption,
  text,
  wholeNumber,
} from "./arguments.ts";
import { addRunCommand } from "./run-command.ts";
import { addTeamCommands } from "./team-commands.ts";

const EXIT_CODES = `
Exit codes:
  0 done or already complete   1 failed            2 bad usage or input
  3 context changed            4 already running   5 waiting for a person
  130, 143 stopped by SIGINT, SIGTERM`;

const port = wholeNumber(0, 65_535);
const checkpointNumber = wholeNumber(1, 2 ** 31 - 1);
const only = () =>
  new Option(
    "--only <what>",
    '"lessons" for no other model call, "blueprint" to draw it first, or numbers such as 1.3,2.1 to write just those',
  ).argParser(ids);

const withReview = (command: Command) =>
  command
    .option("--fact-check", "check the facts of each lesson that is written (default)")
    .option("--no-fact-check", "leave the fact check out, and do not pay for it")
    .option("--blueprint", "draw a blueprint before the lessons, so that they fit together (default)")
    .option("--no-blueprint", "draw none; one that the course has is still used")
    .option("--review", "have a panel of students question each lesson that is written, and revise it")
    .option("--no-review", "go on with an unfinished run without its panel")
    .option("--review-students <n>", "students on the panel (default: 3)", wholeNumber(1, MAX_STUDENTS))
    .option("--review-rounds <n>", "questions from each student (default: 2)", wholeNumber(1, MAX_SITTINGS));

/** Every command and flag. Each command's code is loaded only when it runs, and resolves to the exit code. */
export function createProgram(out: Output, finish: (exitCode: Promise<number>) => Promise<void>): Command {
  const program = new Command("dogear")
    .description("Writes courses with a language model, and never loses its place.")
    .version(manifest.version)
    .option("--json", "print one JSON value on stdout, and all else on stderr")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText(
      "after",
      `\nCOURSE is a course's slug, or its folder. Commands that steer or go back also take a workflow run's slug.\n${EXIT_CODES}`,
    )
    .exitOverride();

  const courseCommand = (usage: string, description: string) =>
    program
      .command(usage)
      .description(description)
      .option("--slug <slug>", "the name for a folder that is new here, in place of the folder's own")
      .option("--link", "make a new folder a working copy of the course that has its slug");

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
    .action(async (file) => finish((await backups()).restore(out, file)));

  courseCommand("import <folder>", "read a course folder, or a zip of one; calls no model")
    .option("--brief <file>", "the file that is the brief")
    .option("--curriculum <file>", "the file that is the curriculum")
    .option("--outline <list>", "the list in the curriculum that is the outline, where several could be")
    .option("--assign <file=id>", "the lesson that a file is, or none; may be repeated", assignments)
    .action(async (folder, flags) =>
      finish((await import("../commands/import.ts")).importFolder(out, folder, flags)),
    );

  const generate = courseCommand("generate <course>", "write a course here, or go on with an unfinished one")
    .alias("continue-course")
    .option("--resume", "continue; an error if it was never started")
    .addOption(
      new Option(
        "--update",
        "accept the drift: update what is stale; a person's text only gets suggestions",
      ).conflicts("forceContext"),
    )
    .option("--rewrite <ids>", "write these lessons again, whoever wrote them (also quiz:ID, project)", ids)
    .option(
      "--instruction <text>",
      "edit the lessons in --rewrite as this says, and keep their other lines",
      text,
    )
    .option("--selection <text>", "the one passage of the lesson that --instruction may change", text)
    .addOption(
      new Option(
        "--suggest",
        "change nothing: get the edits of --rewrite as suggestions, to accept or refuse",
      ).conflicts(["update", "force", "forceContext", "only", "fromScratch"]),
    )
    .option("--from-scratch", "write lessons anew where --instruction or --update would edit them")
    .option("--force-context", "accept the drift: keep what is finished, and write only what is missing")
    .addOption(
      new Option("--force", "start fresh; old text stays in the history").conflicts([
        "resume",
        "update",
        "forceContext",
      ]),
    )
    .option(
      "--same <ids>",
      "these lessons were only retitled, and keep their texts (also NEW=OLD, quiz:ID, all)",
      ids,
    )
    .option("--new <ids>", "these lessons are new subjects, and take no old text (also quiz:ID, all)", ids)
    .option("--redraft <comment>", "draft a curriculum that is waiting for approval again", text)
    .option("--yes", "accept the price and approve the curriculum; does not accept drift")
    .addOption(only())
    .option(
      "--revisions <n>",
      "rewrites of a lesson that fails its quality check (default: 2)",
      wholeNumber(0, MAX_REVISIONS),
    )
    .option("--concurrency <n>", "model calls at once (default: 8)", wholeNumber(1, MAX_CONCURRENCY))
    .option(
      "--budget <usd>",
      "a ceiling for the run's whole spend; price to stop and ask past the confirmed price (default), or none for no limit",
      courseBudget,
    )
    .addOption(modelOption())
    .addOption(stageModelOption())
    .option("--detach", "queue the run for a worker, and return")
    .addHelpText("after", EXIT_CODES)
    .action(async (course, flags) =>
      finish((await import("../commands/generate.ts")).generate(out, course, flags)),
    );

  withReview(generate);

  withReview(courseCommand("plan <course>", "show what a resume would keep and write, and the price"))
    .addOption(only())
    .addOption(modelOption())
    .addOption(stageModelOption())
    .action(async (course, flags) => finish((await import("../commands/plan.ts")).plan(out, course, flags)));

  courseCommand("fact-check <course>", "check the facts of lessons that are unchecked, or have changed since")
    .argument("[lessons]", "their numbers, with commas between (default: all)", ids)
    .option("--yes", "accept the price")
    .option("--budget <usd>", "a ceiling for the run's whole spend, as for generate", courseBudget)
    .addOption(modelOption())
    .addOption(stageModelOption())
    .option("--detach", "queue the run for a worker, and return")
    .action(async (course, lessons, flags) =>
      finish(
        (await import("../commands/generate.ts")).generate(out, course, {
          ...flags,
          check: lessons ?? ["all"],
        }),
      ),
    );

  courseCommand("findings <course>", "list what the fact check found; fails while a finding is open")
    .addOption(
      new Option("--fix <ids>", "have changes suggested that correct these findings")
        .argParser(ids)
        .conflicts(["dismiss", "reopen"]),
    )
    .option("--yes", "accept the price of --fix")
    .option("--dismiss <ids>", "say that these findings need no fix", ids)
    .option("--reopen <ids>", "take their dismissal back", ids)
    .option("--dismissed", "also list the findings that were dismissed")
    .action(async (course, flags) =>
      finish(
        flags.fix
          ? (await import("../commands/generate.ts")).generate(out, course, flags)
          : (await import("../commands/findings.ts")).findings(out, course, flags),
      ),
    );

  const material = () => import("../commands/material.ts");
  courseCommand("material <course>", "list the files that a model is sent, and choose them")
    .option(
      "--leave-out <file>",
      "keep a file in the course, and send it to no model; may be repeated",
      paths,
    )
    .option("--add <file>", "send a file that is outside sources/, or was left out; may be repeated", paths)
    .action(async (course, flags) => finish((await material()).material(out, course, flags)));

  const source = () => import("../commands/source.ts");
  courseCommand(
    "source <course> <file>",
    "show the text that was read from a source, and what was lost",
  ).action(async (course, file, flags) => finish((await source()).showSource(out, course, file, flags)));
  courseCommand("reread <course> [files...]", "read stored sources again: those named, or all").action(
    async (course, files, flags) => finish((await source()).reread(out, course, files, flags)),
  );
  courseCommand(
    "fetch <course> <address>",
    "add a web page as a source, or fetch one again by its address or file",
  ).action(async (course, address, flags) => finish((await source()).fetchPage(out, course, address, flags)));
  courseCommand("sections <course>", "show which lesson covers each section of the material, and move them")
    .option("--uncovered", "list only the sections that no lesson covers")
    .option("--lesson <number>", "list the sections that this lesson was given")
    .option("--move <section>", "a section's id, or a source's path for all of it; may be repeated", paths)
    .option("--to <where>", "a lesson's number, not-for-learners or nowhere")
    .action(async (course, flags) =>
      finish((await import("../commands/sections.ts")).sections(out, course, flags)),
    );

  courseCommand("status [course]", "show where one course stands, or list them all").action(
    async (course, flags) => finish((await import("../commands/status.ts")).status(out, course, flags)),
  );

  const steer = () => import("../commands/steer.ts");
  courseCommand("pause <course>", "pause a run, wherever it is running").action(async (course, flags) =>
    finish((await steer()).stopRun(out, course, flags, "paused")),
  );
  courseCommand("cancel <course>", "cancel a run; what is written is kept").action(async (course, flags) =>
    finish((await steer()).stopRun(out, course, flags, "cancelled")),
  );
  courseCommand("approve <course>", "approve a drafted curriculum, or answer a workflow, and queue the run")
    .option("--yes", "accept the curriculum's price without being asked")
    .option("--decline", "answer a workflow's question with no")
    .option("--comment <text>", "what to tell the workflow with the answer", text)
    .option("--question <id>", "which question, if a workflow has several")
    .action(async (course, flags) => finish((await steer()).approve(out, course, flags)));
  program
    .command("send <slug> <event>")
    .description("send an event to a workflow's run")
    .option("--data <json>", "its data: JSON, @FILE, or @- for standard input")
    .option("--idempotency-key <key>", "sending it again with this key changes nothing")
    .action(async (slug, event, flags) =>
      finish((await import("../commands/send.ts")).send(out, slug, event, flags)),
    );
  courseCommand("revert <course>", "undo the edits of the brief and the curriculum that cause drift").action(
    async (course, flags) => finish((await steer()).revert(out, course, flags)),
  );
  courseCommand("bring-back <course>", "bring back removed lessons or the old text of missing ones, free")
    .argument("[lessons...]", 'numbers or titles, or "missing" for all that is; with none, lists them')
    .action(async (course, lessons, flags) =>
      finish((await import("../commands/bring-back.ts")).bringBackLessons(out, course, lessons, flags)),
    );
  courseCommand("suggestions <course>", "show the changes that the model has suggested, or decide on them")
    .addOption(new Option("--accept <lesson>", "make a lesson's suggested changes").conflicts("refuse"))
    .option("--changes <numbers>", "only these of them, such as 1,3", (list: string) =>
      ids(list).map(wholeNumber(1, 10_000)),
    )
    .option("--refuse <lesson>", "leave a lesson as it is")
    .action(async (course, flags) =>
      finish((await import("../commands/suggestions.ts")).suggestions(out, course, flags)),
    );
  courseCommand("rename <course>", "give a course another title; its slug stays")
    .argument("<title>", "the new title")
    .action(async (course, title, flags) => finish((await steer()).rename(out, course, title, flags)));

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
    .action(async (course, flags) => finish((await material()).purge(out, course, flags)));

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

  addRunCommand(program, out, finish).addHelpText("after", EXIT_CODES);
  addTeamCommands(program, out, finish);
  return program;
}
