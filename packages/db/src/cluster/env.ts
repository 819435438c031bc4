import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { badInput, readSetting } from "@dogear/errors";
import { z } from "zod";

export interface DatabaseSettings {
  /** Undefined means the private Postgres. */
  url: string | undefined;
  /** Absolute. */
  home: string;
}

const setting = z
  .string()
  .optional()
  .transform((value) => value?.trim() || undefined);
const environment = z.object({ DATABASE_URL: setting, DOGEAR_HOME: setting, XDG_DATA_HOME: setting });

const postgresUrl = z
  .string()
  // An @ after the host means that a / or # in the password ended the host early. Messages would then show
  // part of the password as the address.
  .regex(/^postgres(ql)?:\/\/[^/?#]*([/?][^@?]*(\?.*)?)?$/)
  // Unlike URL, pg allows a user with no host, which is how a Unix socket is named.
  .refine((url) => URL.canParse(url.replace("@/", "@socket/")));

export function databaseSettings(): DatabaseSettings {
  const { DATABASE_URL: url } = environment.parse(process.env);
  if (url !== undefined && !postgresUrl.safeParse(url).success) {
    throw badInput(
      "bad-database-url",
      "DATABASE_URL is not a Postgres address.",
      "Write it as postgresql://USER:PASSWORD@HOST:5432/NAME, percent-encoding any @, / or # in the password, or unset it to use a private database.",
    );
  }
  return { url, home: dogearHome() };
}

export function dogearHome(): string {
  const { DOGEAR_HOME, XDG_DATA_HOME } = environment.parse(process.env);
  // No shell expands a ~ that was written in .env.
  if (DOGEAR_HOME) return resolve(DOGEAR_HOME.replace(/^~(?=\/|$)/, homedir));
  // Postgres refuses to run as root, and root's home is closed to the user it runs as instead.
  if (process.getuid?.() === 0) return "/var/lib/dogear";
  return resolve(XDG_DATA_HOME ?? join(homedir(), ".local", "share"), "dogear");
}

export const SHORTEST_SECRET = 32;

/** What machines that share a database encrypt its keys with. */
export function secretSetting(): string | undefined {
  const hint = `Set it to at least ${SHORTEST_SECRET} random characters, such as \`openssl rand -base64 32\` prints, or leave it unset.`;
  return readSetting(process.env, "DOGEAR_SECRET", z.string().min(SHORTEST_SECRET), hint);
}

export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

/** The server outlives its caller, so it inherits no API key, and no PG* variable that would redirect it. */
export function serverEnvironment(): Record<string, string> {
  const { PATH = "", LD_LIBRARY_PATH } = process.env;
  return { PATH, LC_ALL: "C", TZ: "UTC", ...(LD_LIBRARY_PATH && { LD_LIBRARY_PATH }) };
}

/** Postgres's client programs get the PG* settings that the driver honours too. */
export function clientEnvironment(settings: Record<string, string | undefined>) {
  return { ...process.env, ...settings };
}
