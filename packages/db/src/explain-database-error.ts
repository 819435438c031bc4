import { DogearError } from "@dogear/errors";
import { failureOf, isConnectionLost, isDatabaseMissing, isLoginRefused } from "./failure.ts";
import { explainFullDisk } from "./full-disk.ts";

/** Host, port and name. Leaves out the user and the query string, since either can hold a password. */
export function describeDatabase(url: string): string {
  if (!URL.canParse(url)) return "the address in DATABASE_URL";
  const { host, pathname, searchParams } = new URL(url);
  return `${searchParams.get("host") ?? host}${pathname}`;
}

/** A DogearError for trouble that a person can mend in their settings. Any other error is returned as it is. */
export function explainDatabaseError(error: unknown, url: string): unknown {
  const failure = error instanceof DogearError ? undefined : failureOf(error);
  if (!failure) return error;
  const place = describeDatabase(url);
  const explained = (code: string, message: string, hint: string) =>
    new DogearError({ kind: "failed", code, message, hint, cause: error });

  const full = explainFullDisk(error, url, place);
  if (full) return full;
  if (isLoginRefused(failure)) {
    return explained(
      "database-login-refused",
      `Postgres at ${place} refused the user name or password.`,
      "Correct them in DATABASE_URL. Characters such as @, / and # in a password must be percent-encoded.",
    );
  }
  if (isDatabaseMissing(failure)) {
    return explained(
      "database-missing",
      `The database ${place} does not exist.`,
      "Create it with `createdb`, or correct its name in DATABASE_URL.",
    );
  }
  if (isConnectionLost(failure)) {
    return explained(
      "database-unreachable",
      `Cannot reach Postgres at ${place} (${failure.message || failure.code}).`,
      "Check that it is running and that DATABASE_URL is right. With DATABASE_URL unset, any dogear command starts a private one.",
    );
  }
  if (/\bSSL\b|certificate/.test(failure.message)) {
    return explained(
      "database-tls",
      `Cannot make a secure connection to Postgres at ${place} (${failure.message}).`,
      "Check `sslmode` and `sslrootcert` in DATABASE_URL.",
    );
  }
  return error;
}
