import type { Database } from "@dogear/db";
import { z } from "zod";
import type { appRouter } from "../routers/app-router.ts";
import { refuseUnknownKeys } from "../unknown-keys.ts";
import type { ANSWERS } from "./answers.ts";

export const LARGEST_BODY_BYTES = 1_000_000;

interface Call<Query = unknown, Body = unknown> {
  /** The dashboard's own procedures, so that each rule about roles and money is written once. */
  api: ReturnType<typeof appRouter.createCaller>;
  db: Database;
  slug: string;
  query: Query;
  body: Body;
  explain(error: unknown): unknown;
}

export type Gives = keyof typeof ANSWERS | "file" | "events";

/** A route may return lists that are read-only, which JSON does not tell from others. */
type Readable<T> = T extends Date
  ? T
  : T extends object
    ? { readonly [Key in keyof T]: Readable<T[Key]> }
    : T;

type Answer<Given> = Given extends keyof typeof ANSWERS
  ? Readable<z.infer<(typeof ANSWERS)[Given]>>
  : Response;

/** All that the OpenAPI document says of a route. */
interface Declared<Query = unknown, Body = unknown, Given extends Gives = Gives> {
  /** What it does, in one line. */
  about?: string;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  gives: Given;
}

export interface Route extends Declared {
  /** Resolves to a Response, or to a value to send as JSON. */
  answer(call: Call): Promise<unknown>;
}

/** A route takes what it declares, and refuses all else before it acts. */
export function route<Query, Body, Given extends Gives>(
  declared: Declared<Query, Body, Given>,
  answer: (call: Call<Query, Body>) => Promise<NoInfer<Answer<Given>>>,
): Route {
  return {
    ...declared,
    answer: (call) =>
      answer({ ...call, query: read(call.query, declared.query), body: read(call.body, declared.body) }),
  };
}

function read<T>(given: unknown, schema: z.ZodType<T> = z.custom<T>()): T {
  refuseUnknownKeys(schema, given);
  return schema.parse(given);
}
