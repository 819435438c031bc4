import { text } from "node:stream/consumers";
import type { Role } from "@dogear/api/roles";
import {
  addPerson,
  createToken,
  emailSchema,
  type IssuedLink,
  invite,
  issueResetLink,
  nameSchema,
  setPassword,
} from "@dogear/api/team";
import { badInput } from "@dogear/errors";
import { serverSettings } from "../env.ts";
import { EXIT } from "../exit-codes.ts";
import { ACTOR } from "../open-course.ts";
import { dashboardAddress } from "../servers/dashboard-address.ts";
import type { Output } from "../terminal/output.ts";
import { withDatabase } from "../with-database.ts";

export async function addUser(
  out: Output,
  address: string,
  flags: { role: Role; name?: string; passwordStdin?: boolean },
): Promise<number> {
  const email = readEmail(address);
  const { role } = flags;
  const newcomer = { email, role, name: flags.name === undefined ? undefined : readName(flags.name) };
  const password = flags.passwordStdin ? await readPassword() : undefined;
  return withDatabase(out, async (db) => {
    const by = { db, actor: ACTOR };
    if (password === undefined) {
      const lead = `Send ${email} this link, to choose a password and join as ${role}:`;
      return showLink(out, lead, { email, role }, await invite(by, newcomer));
    }
    await addPerson(by, newcomer, password);
    out.say(`Added ${email} as ${role}.`);
    out.answer({ email, role });
    return EXIT.done;
  });
}

export async function resetPassword(
  out: Output,
  address: string,
  flags: { passwordStdin?: boolean },
): Promise<number> {
  const email = readEmail(address);
  const password = flags.passwordStdin ? await readPassword() : undefined;
  return withDatabase(out, async (db) => {
    const by = { db, actor: ACTOR };
    if (password === undefined) {
      const lead = `Send ${email} this link, to choose a new password:`;
      return showLink(out, lead, { email }, await issueResetLink(by, email));
    }
    await setPassword(by, email, password);
    out.say(`Changed the password of ${email}, and signed them out everywhere.`);
    out.answer({ email });
    return EXIT.done;
  });
}

export function addToken(
  out: Output,
  address: string,
  flags: { name: string; role?: Role },
): Promise<number> {
  const email = readEmail(address);
  const name = readName(flags.name);
  return withDatabase(out, async (db) => {
    const created = await createToken({ db, actor: ACTOR }, email, { name, role: flags.role });
    // Alone on stdout, so that a script can take it with $(...).
    if (!out.json) out.say(created.token);
    out.alert(`This token acts for ${email}, as ${created.role}. It will not be shown again.`);
    out.answer({ email, ...created });
    return EXIT.done;
  });
}

function showLink(out: Output, lead: string, about: object, { path, expiresAt, mailed }: IssuedLink): number {
  const settings = serverSettings();
  const url = dashboardAddress(settings) + path;
  out.say(lead, `  ${url}`, `It works once, until ${expiresAt.toLocaleString()}.`);
  if (mailed) out.say("A worker also mails it to them.");
  if (!settings.publicUrl) out.say("If people reach the dashboard at another address, set DOGEAR_URL to it.");
  out.answer({ ...about, url, expiresAt, mailed });
  return EXIT.done;
}

function readEmail(address: string): string {
  const parsed = emailSchema.safeParse(address);
  if (parsed.success) return parsed.data;
  throw badInput(
    "bad-email",
    `“${address}” is not an email address.`,
    "Give one such as editor@example.org.",
  );
}

function readName(name: string): string {
  const parsed = nameSchema.safeParse(name);
  if (parsed.success) return parsed.data;
  throw badInput("bad-name", "--name cannot be used as it is.", "Give one line of 1 to 100 characters.");
}

async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, "");
  throw badInput(
    "no-password",
    "--password-stdin reads a pipe or a file: a terminal would show the password.",
    "Pipe the password in, or leave the flag out to get a link.",
  );
}
