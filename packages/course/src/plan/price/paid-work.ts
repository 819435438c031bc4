import type { Piece } from "@dogear/formats/sources";
import { fingerprintOfCall, isSimulated, joinDraft, type Model } from "@dogear/llm";
import { placeOfKey, type Reader, readDrafts, readOutputs } from "@dogear/state";
import { z } from "zod";
import type { PlanItem } from "../../kinds/kind.ts";
import { generationOf, idFor } from "../../model/documents.ts";
import { sourcesDigest } from "../../model/inputs.ts";
import { askedOf } from "../../model/order.ts";
import type { Plan, Situation } from "../plan.ts";

/** How far the unfinished run has got with one document. Calls go by the names of their steps, such as "write". */
export interface Progress {
  finished: ReadonlySet<string>;
  /** The call that was interrupted, with what it had written. */
  interrupted: { name: string; draft: string } | undefined;
}

export const NO_PROGRESS: Progress = { finished: new Set(), interrupted: undefined };

/** What the unfinished run has paid for, and would not buy again. What cleanup has taken, or is damaged, is not here. */
export interface PaidWork {
  notesOn(piece: Piece): string | undefined;
  brief: Progress;
  documents: ReadonlyMap<string, Progress>;
}

export const NOTHING_PAID: PaidWork = { notesOn: () => undefined, brief: NO_PROGRESS, documents: new Map() };

const notesSchema = z.object({ value: z.string() });

export async function readPaidWork(
  db: Reader,
  { course, run, pending, activity }: Situation,
  { stages, items }: Plan,
  model: Model,
): Promise<PaidWork> {
  if (!run || !pending || isSimulated(pending.model) !== isSimulated(model)) return NOTHING_PAID;
  const runId = run.id;

  /** The calls made straight inside a document, whose steps a replay would find by their fingerprints. */
  async function finishedIn(id: string, base: number, inputs: object, asked?: unknown) {
    const under = `/document:${id}@${base}/`;
    const steps = await readOutputs(db, runId, { containing: "", under });
    const first = fingerprintOfCall(model, asked, inputs);
    const isCurrent = steps.some(({ fingerprint }) => fingerprint === first);
    // A rewrite is fingerprinted by the text before it, and so stands for as long as the first call does.
    const own = steps.filter(
      ({ key, fingerprint }) => fingerprint === first || key.startsWith(`${under}rewrite:`),
    );
    return new Set(isCurrent ? own.map(({ key }) => key.slice(under.length)) : []);
  }

  const begun = items.filter(
    ({ carried, write, documentId }) => carried && write && activity.has(documentId),
  );
  const continued = begun.filter(({ verdict }) => verdict === "partial").map(({ documentId }) => documentId);
  const drafts = await readDrafts(db, runId, continued);

  async function progressOf(item: PlanItem): Promise<Progress> {
    const { documentId, head, today } = item;
    const finished = await finishedIn(documentId, generationOf(head), today.inputs, askedOf(item));
    const latest = activity.get(documentId)?.latest;
    const parts = drafts.get(documentId);
    const stands = latest && latest.outcome !== "succeeded" && (parts || finished.size > 0);
    const interrupted = stands
      ? { name: placeOfKey(latest.key).name, draft: joinDraft(parts ?? []) }
      : undefined;
    return { finished, interrupted };
  }

  const documents = new Map<string, Progress>();
  for (const item of begun) documents.set(item.documentId, await progressOf(item));
  if (stages.extract.length === 0 && !stages.draft) return { ...NOTHING_PAID, documents };

  const { head } = course.brief;
  const briefId = head?.documentId ?? idFor(course.id, ["brief"]);
  const extracted = await finishedIn(briefId, generationOf(head), { sources: sourcesDigest(course) });
  return {
    notesOn: await readPaidNotes(db, runId, model),
    brief: { finished: extracted, interrupted: undefined },
    documents,
  };
}

/** The notes that a run has bought on pieces of its sources. */
export async function readPaidNotes(db: Reader, runId: string, model: Model): Promise<PaidWork["notesOn"]> {
  const condensed = await readOutputs(db, runId, { containing: "", under: "/condense:" });
  const notes = new Map(
    condensed.map(({ key, fingerprint, value }) => [
      `${placeOfKey(key).name} ${fingerprint}`,
      notesSchema.parse(value).value,
    ]),
  );
  return ({ step, text }) => notes.get(`${step} ${fingerprintOfCall(model, text)}`);
}
