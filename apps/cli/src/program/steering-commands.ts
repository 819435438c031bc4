import { Option } from "commander";
import { ids, text, wholeNumber } from "./arguments.ts";
import type { Declaring } from "./declaring.ts";

/** Seeing where a run stands, stopping it, and deciding what it asks. */
export function addSteeringCommands({ program, courseCommand, out, finish }: Declaring): void {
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
      finish((await import("../commands/steer.ts")).bringBackLessons(out, course, lessons, flags)),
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
}
