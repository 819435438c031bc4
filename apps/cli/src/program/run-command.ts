import { Option } from "commander";
import { budget, modelOption } from "./arguments.ts";
import { type Declaring, EXIT_CODES } from "./declaring.ts";

export function addRunCommand({ program, out, finish }: Declaring): void {
  program
    .command("run <file>")
    .description("run a workflow of your own here, or go on with an unfinished one")
    .option("--input <json>", "the workflow's input, or @FILE; a resume may leave it out")
    .option("--resume", "continue; an error if it was never started")
    .addOption(new Option("--force", "start fresh, doing every step again").conflicts("resume"))
    .option("--slug <slug>", "the name of this run (default: the workflow's)")
    .option("--workflow <name>", "which one, if the file exports several (default: its default export)")
    .option("--budget <usd>", "a ceiling for the run's whole spend, or none", budget)
    .addOption(modelOption())
    .option("--yes", "approve whatever the workflow asks")
    .addOption(
      new Option("--detach", "queue the run for a worker that has loaded the file, and return").conflicts(
        "yes",
      ),
    )
    .addHelpText("after", EXIT_CODES)
    .action(async (file, flags) => finish((await import("../commands/run.ts")).run(out, file, flags)));
}
