import type { Origin, Presence } from "@dogear/db";
import { z } from "zod";
import type { Bytes } from "../values/digest.ts";
import { type Packed, pack } from "../values/pack.ts";
import { storableText } from "../values/storable-text.ts";

const names = z.record(z.string(), z.string());

export const attributesSchema = names;
export type Attributes = z.infer<typeof attributesSchema>;

export const provenanceSchema = z.object({
  format: z.literal(1),
  /** A digest of each binding input. When one differs from today's, the document is stale. */
  inputs: names,
  /** Advisory context: recorded and shown, and never a reason to write again. */
  notes: names,
});
export type Provenance = Omit<z.infer<typeof provenanceSchema>, "format">;

/** Names one revision for ever: revisions are never changed. */
export const revisionRefSchema = z.object({ documentId: z.uuid(), position: z.int().positive() });
export type RevisionRef = z.infer<typeof revisionRefSchema>;

/** All about a revision but its content. */
export interface RevisionView extends RevisionRef {
  kind: string;
  path: string;
  attributes: Attributes;
  presence: Presence;
  sha256: Bytes;
  origin: Origin;
  author: string;
  provenance: Provenance;
  /** Where the same text was first written, if this only puts it back or changes its attributes. */
  copyOf: number | null;
  shadowed: boolean;
  createdAt: Date;
}

/** Content made ready ahead of the transaction, so that nobody compresses while holding a lock. */
export interface Content extends Packed {
  presence: Presence;
}

/** Content that stays where it is until it is stored, and then goes in pieces, so that it is never in memory whole. */
export interface StreamedContent {
  presence: "written";
  sha256: Bytes;
  size: number;
  open(): AsyncIterable<Uint8Array>;
}

export function textContent(text: string): Promise<Content> {
  return bytesContent(Buffer.from(storableText(text)), { blank: text.trim() === "" });
}

/** Bytes are kept exactly. Only the caller knows their encoding, and so whether they say anything. */
export async function bytesContent(bytes: Uint8Array, { blank }: { blank: boolean }): Promise<Content> {
  return { ...(await pack(bytes)), presence: blank ? "blank" : "written" };
}

export async function deletedContent(): Promise<Content> {
  return { ...(await pack(new Uint8Array())), presence: "deleted" };
}
