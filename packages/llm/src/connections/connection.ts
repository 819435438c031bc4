import { z } from "zod";

import { ratesSchema } from "../prices.ts";
import { effortSchema, PROTOCOLS } from "../providers/provider.ts";

/** The two choices of model that are no connection. */
export const ENVIRONMENT = "environment";
export const DEMO = "demo";

const MOST_DOLLARS = 100_000;

export const connectionNameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[a-z0-9][a-z0-9._-]{0,39}$/,
    "A name has up to 40 letters, digits, dots and dashes, and no spaces.",
  )
  .refine(
    (name) => name !== ENVIRONMENT && name !== DEMO,
    "That name has a meaning of its own. Give another.",
  );

/** An address is stored and shown as it is, so it may hold nothing secret. */
const addressSchema = z
  .url({
    protocol: /^https?$/,
    abort: true,
    error: "Give a full address, such as http://localhost:11434/v1.",
  })
  .max(2000)
  .transform((text) => new URL(text))
  .refine(
    ({ username, password, search }) => !username && !password && !search,
    "An address cannot hold a password or a ?query, because it is not encrypted. A key has its own field.",
  )
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ""));

const headerValue = (what: string) =>
  z
    .string()
    .trim()
    .max(4000)
    .regex(/^[!-~]*$/, `The ${what} holds a space, a line break or a curly quote. Copy it again.`);

/** Where requests go, and as whom. */
export const serverSchema = z.strictObject({
  protocol: z.enum(PROTOCOLS),
  /** Null is the vendor's own. */
  address: addressSchema.nullable(),
  workspaceId: headerValue("workspace id").optional(),
  /** Empty for a server that needs none. Left out, it is the saved key of the connection that is being changed. */
  key: headerValue("key").optional(),
});
export type Server = z.output<typeof serverSchema>;

const tuningSchema = z.strictObject({
  price: ratesSchema
    .refine((rates) => Object.values(rates).every((rate) => rate <= MOST_DOLLARS), "That price is too high.")
    .optional(),
  effort: effortSchema.optional(),
  contextTokens: z.int().min(1024).max(100_000_000).optional(),
  outputTokens: z.int().min(256).max(100_000_000).optional(),
});

/** All that an admin fills in. */
export const draftSchema = z.strictObject({
  server: serverSchema,
  model: z
    .string()
    .trim()
    .regex(/^[^\p{C}]{1,300}$/u, "Give the model's name, as its server spells it."),
  tuning: tuningSchema.default({}),
});
export type Draft = z.output<typeof draftSchema>;

/** As it is stored. `sealedKey` never leaves this folder. */
export const connectionSchema = z.object({
  name: z.string(),
  protocol: serverSchema.shape.protocol,
  address: z.string().nullable(),
  workspaceId: z.string().nullable(),
  sealedKey: z.string().nullable(),
  model: z.string(),
  tuning: tuningSchema,
  isDefault: z.boolean(),
});
export type Connection = z.output<typeof connectionSchema>;
