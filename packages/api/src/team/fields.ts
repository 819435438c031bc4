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
