import { hash } from "node:crypto";
import { z } from "zod";
import type { CourseFile } from "../archive/course-file.ts";

export const RECORD_PATH = ".state/dogear-export.json";

const text = z.string().max(1_000);

const entrySchema = z.object({
  path: z.string(),
  sha256: z.string(),
  kind: z
    .string()
    .regex(/^[a-z-]{1,40}$/)
    .refine((kind) => !["source-text", "figure", "suggestion"].includes(kind)),
  /** A lesson's number in the exported curriculum, or those of a quiz's modules. */
  ids: z.array(text).optional(),
  attributes: z.record(text, z.string()).optional(),
  notes: z.record(text, text).optional(),
});

const recordSchema = z.object({
  format: z.literal(1),
  slug: text,
  /** Whether the curriculum, as exported, had been confirmed. */
  approved: z.boolean(),
  files: z.array(entrySchema),
});

/** What an export says of its files that their names and contents cannot: a person's rulings, and who wrote what. */
export type ExportRecord = z.infer<typeof recordSchema>;
export type ExportedAs = z.infer<typeof entrySchema>;

export function checksumOf(bytes: Uint8Array): string {
  return hash("sha256", bytes);
}

/** Undefined if it is not a record that this version can read. */
export function parseRecord(bytes: Uint8Array): ExportRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(Buffer.from(bytes).toString()));
  } catch {
    return undefined;
  }
}

export function findRecord(files: readonly CourseFile[]): ExportRecord | undefined {
  const file = files.find(({ path }) => path === RECORD_PATH);
  return file && parseRecord(file.bytes);
}
