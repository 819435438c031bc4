import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Output } from "../terminal/output.ts";
import { type Declaring, EXIT_CODES } from "./declaring.ts";
import { addKeepingCommands } from "./keeping-commands.ts";
import { addMaterialCommands } from "./material-commands.ts";
import { addRunCommand } from "./run-command.ts";
import { addServerCommands } from "./server-commands.ts";
import { addSteeringCommands } from "./steering-commands.ts";
import { addTeamCommands } from "./team-commands.ts";
import { addWritingCommands } from "./writing-commands.ts";

/** In the order in which `--help` lists them. */
const GROUPS = [
  addServerCommands,
  addWritingCommands,
  addMaterialCommands,
  addSteeringCommands,
  addKeepingCommands,
  addRunCommand,
  addTeamCommands,
];

/** Every command and flag. Each command's code is loaded only when it runs, and resolves to the exit code. */
export function createProgram(out: Output, finish: Declaring["finish"]): Command {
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

  for (const addGroup of GROUPS) addGroup({ program, courseCommand, out, finish });
  return program;
}
