import { ROLES } from "@dogear/api/roles";
import { Option } from "commander";
import type { Declaring } from "./declaring.ts";

const team = () => import("../commands/team.ts");
const PASSWORD_STDIN = [
  "--password-stdin",
  "read the password from stdin, rather than print a link",
] as const;

export function addTeamCommands({ program, out, finish }: Declaring): void {
  const user = program.command("user").description("add a person, or reset their password");
  user
    .command("add <email>")
    .description("print a one-time link with which a person joins the team")
    .addOption(new Option("--role <role>", "what they may do").choices(ROLES).default("editor"))
    .option("--name <name>", "what to call them")
    .option(...PASSWORD_STDIN)
    .action(async (email, flags) => finish((await team()).addUser(out, email, flags)));
  user
    .command("reset-password <email>")
    .description("print a one-time link with which a person chooses a new password")
    .option(...PASSWORD_STDIN)
    .action(async (email, flags) => finish((await team()).resetPassword(out, email, flags)));

  program
    .command("token")
    .description("make an API token")
    .command("create <email>")
    .description("print a new API token that acts for this person")
    .requiredOption("--name <name>", "what it is for, as the audit log will show it")
    .addOption(new Option("--role <role>", "a role lower than its owner's").choices(ROLES))
    .action(async (email, flags) => finish((await team()).addToken(out, email, flags)));
}
