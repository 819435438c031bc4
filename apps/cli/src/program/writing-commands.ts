import { MAX_CONCURRENCY, MAX_REVISIONS, MAX_SITTINGS, MAX_STUDENTS } from "@dogear/formats/limits";
import { type Command, Option } from "commander";
import {
  assignments,
  courseBudget,
  ids,
  modelOption,
  stageModelOption,
  text,
  wholeNumber,
} from "./arguments.ts";
import { type Declaring, EXIT_CODES } from "./declaring.ts";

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

/** Taking a course in, pricing it, writing it and checking its facts. */
export function addWritingCommands({ courseCommand, out, finish }: Declaring): void {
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
    .option("--budget <usd>", "a ceiling for the spend of --fix, as for generate", courseBudget)
    .addOption(modelOption())
    .addOption(stageModelOption())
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
}
