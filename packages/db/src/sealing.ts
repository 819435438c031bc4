import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { linkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import { dogearHome, SHORTEST_SECRET, secretSetting } from "./cluster/env.ts";
import { createHome, readIfPresent } from "./cluster/layout.ts";

const CIPHER = "aes-256-gcm";
const FORMAT = "1";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Encrypts a text for storing in the database, with a secret that is never stored there: DOGEAR_SECRET, or else
 * a file in DOGEAR_HOME that the first call makes. It opens only for the same `purpose`, so whoever can write to
 * the database cannot put it to another use.
 */
export function seal(text: string, purpose: string): string {
  const secret = secretSetting() ?? secretInFile() ?? makeSecretFile();
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret), nonce).setAAD(Buffer.from(purpose));
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return `${FORMAT}.${Buffer.concat([nonce, body, cipher.getAuthTag()]).toString("base64url")}`;
}

/**
 * Undefined if this process has not the secret that sealed it. The file is tried even where the setting is
 * given, so that a machine which takes up a team's secret can still open what it sealed alone.
 */
export function unseal(sealed: string, purpose: string): string | undefined {
  return openWith(secretSetting(), sealed, purpose) ?? openWith(secretInFile(), sealed, purpose);
}

function openWith(secret: string | undefined, sealed: string, purpose: string): string | undefined {
  const [format, encoded = ""] = sealed.split(".");
  if (secret === undefined || format !== FORMAT) return undefined;
  const bytes = Buffer.from(encoded, "base64url");
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const cipher = createDecipheriv(CIPHER, keyOf(secret), nonce, { authTagLength: TAG_BYTES });
    cipher.setAAD(Buffer.from(purpose)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}

function keyOf(secret: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", "dogear sealing", 32));
}

export function secretFile(): string {
  return join(dogearHome(), "secret");
}

/** A file that cannot be read is no secret of this process's. Making one in its place then says why. */
function secretInFile(): string | undefined {
  try {
    const secret = readIfPresent(secretFile())?.trim();
    return secret && secret.length >= SHORTEST_SECRET ? secret : undefined;
  } catch {
    return undefined;
  }
}

/** The file appears whole, and is never replaced: of two processes at once, both get the first one's secret. */
function makeSecretFile(): string {
  const file = secretFile();
  const draft = `${file}.${randomUUID()}`;
  try {
    createHome(dogearHome());
    writeFileSync(draft, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } finally {
      rmSync(draft);
    }
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw unusable(messageOf(error));
  }
  const secret = secretInFile();
  if (secret === undefined) throw unusable("it cannot be read, or is cut short");
  return secret;
}

function unusable(why: string): DogearError {
  return new DogearError({
    kind: "failed",
    code: "secret-unusable",
    message: `Nothing was saved, because the secret that encrypts keys cannot be kept in ${secretFile()} (${why}).`,
    hint: "Mend that file or its folder, or set DOGEAR_SECRET for the dashboard and every worker.",
  });
}
