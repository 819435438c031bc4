import { z } from "zod";
import type { Charge } from "../attempts/attempt.ts";
import { sha256 } from "../values/digest.ts";

const bytes = z.codec(z.base64(), z.instanceof(Uint8Array), {
  decode: (text) => new Uint8Array(Buffer.from(text, "base64")),
  encode: (value) => Buffer.from(value).toString("base64"),
});

const charge = z.object({
  usage: z.record(z.string(), z.number()),
  costMicros: z.number().nullable(),
  wastedMicros: z.number().nullable(),
  estimated: z.boolean(),
  requestId: z.string().optional(),
}) satisfies z.ZodType<Omit<Charge, "requestId">>;

/** `origin` names the database, and `epoch` the lease under which the work was done. */
const place = { origin: z.string(), runId: z.uuid(), epoch: z.int() };

const keptCall = z.object({
  ...place,
  kind: z.literal("call"),
  attemptId: z.uuid(),
  charge,
  /** Its stream had been closed, so it can have cost no more. */
  isClosed: z.boolean(),
  /** Where in the call's whole draft `text` begins. */
  offset: z.int().min(0),
  text: z.string(),
});

const keptStep = z.object({
  ...place,
  kind: z.literal("step"),
  key: z.string(),
  fingerprint: z.string(),
  content: bytes,
  codec: z.enum(["plain", "brotli"]),
  sha256: bytes,
  format: z.int(),
  durationMs: z.int(),
});

/** All that one try at a step has charged. Unlike a call, it may have no attempt in the database yet. */
const keptCharges = z.object({
  ...place,
  kind: z.literal("charges"),
  id: z.uuid(),
  key: z.string(),
  fingerprint: z.string(),
  documentId: z.uuid().nullable(),
  round: z.int(),
  confirmedBy: z.string(),
  target: z.string(),
  simulated: z.boolean(),
  charge,
  pricedMicros: z.number(),
});

/** Files outlive upgrades, so a new shape needs a new `kind`. */
const entry = z.discriminatedUnion("kind", [keptCall, keptStep, keptCharges]);

export type KeptCall = z.output<typeof keptCall>;
export type KeptStep = z.output<typeof keptStep>;
export type KeptCharges = z.output<typeof keptCharges>;
export type Entry = KeptCall | KeptStep | KeptCharges;

const checksumOf = (json: string) => Buffer.from(sha256(json)).toString("hex");

/** Each has a line and a checksum of its own, so a torn write or a bad block costs only the entries that it touches. */
export function lineOf(kept: Entry): string {
  const json = JSON.stringify(entry.encode(kept));
  return `\n${checksumOf(json)} ${json}\n`;
}

/** NULs are the room that has yet to be used. */
const linesOf = (text: string) => text.match(/[^\n\0]+/g) ?? [];

function entryOn(line: string): Entry | undefined {
  const json = line.slice(line.indexOf(" ") + 1);
  return line.startsWith(`${checksumOf(json)} `) ? entry.safeParse(JSON.parse(json)).data : undefined;
}

export function readEntries(text: string): { entries: Entry[]; damaged: number } {
  const lines = linesOf(text);
  const entries = lines.flatMap((line) => entryOn(line) ?? []);
  return { entries, damaged: lines.length - entries.length };
}

/** A line that cannot be read stays, since it may be a later release's. */
export function withoutRuns(text: string, runIds: ReadonlySet<string>): string {
  const lines = linesOf(text).filter((line) => !runIds.has(entryOn(line)?.runId ?? ""));
  return lines.map((line) => `\n${line}\n`).join("");
}

/** One entry for each call, with its latest charge and its text from the start up to any gap. */
export function mergeCalls(entries: readonly Entry[]): KeptCall[] {
  const calls = new Map<string, KeptCall>();
  for (const call of entries.filter((each) => each.kind === "call")) {
    const soFar = calls.get(call.attemptId)?.text ?? "";
    const text = call.offset > soFar.length ? soFar : soFar + call.text.slice(soFar.length - call.offset);
    calls.set(call.attemptId, { ...call, offset: 0, text });
  }
  return [...calls.values()];
}
