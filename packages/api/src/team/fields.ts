import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import { ROLES } from "../roles.ts";

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email("That is not an email address.").max(254));

/** A person's or a token's. */
export const nameSchema = z
  .string()
  .trim()
  .min(1, "A name is needed.")
  .max(100)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "A name is one line of text.");

export const roleSchema = z.enum(ROLES);

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** All that is stored of a link or a token. With 256 random bits there is nothing for a slow hash to add. */
export function digestOf(secret: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(createHash("sha256").update(secret).digest());
}
