import { decodeText, onceFor } from "@dogear/formats/text";
import {
  addRevision,
  digest,
  type Log,
  type Reader,
  type RevisionView,
  readEach,
  textContent,
} from "@dogear/state";
import { z } from "zod";
import { documentIds, idFor, isWritten, ofKind } from "./documents.ts";
import { givenRecordOf, traceGiven } from "./given.ts";
import { sourcesDigest, sourceTexts } from "./inputs.ts";
import type { Course } from "./load-course.ts";
import { loadMaterial } from "./sections.ts";

// What the fact check found in a lesson, and what people have dismissed of that, are each a document that is never a
// file. So they outlive cleanup, and restore and fork need no code for them.

export const FINDING_KINDS = ["contradicted", "unsupported", "doubted", "lessons", "blueprint"] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

const findingSchema = z.object({
  kind: z.enum(FINDING_KINDS),
  /** As the lesson has it. */
  claim: z.string(),
  why: z.string(),
  against: z
    .object({
      /** An index into the revision's `shown` note: a fork renames the ids in notes, and none in a text. */
      from: z.int(),
      /** The digest of that document's text when the quotation was found in it. */
      text: z.string(),
      quotation: z.string(),
      place: z.string(),
    })
    .optional(),
});
type Stored = z.infer<typeof findingSchema>;

export interface Finding extends Omit<Stored, "against"> {
  against?: (Omit<NonNullable<Stored["against"]>, "from"> & { documentId: string }) | undefined;
}

/** One check of one lesson. */
export interface FactCheck {
  lessonId: string;
  /** Digests of the lesson's text, and of all the material. */
  inputs: { text: string; sources: string };
  model: string;
  /** The documents that the model was shown some of. */
  shown: string[];
  /** The record of the sources' sections among that, and the `filesDigest`. */
  given: string | undefined;
  files: string;
  findings: Finding[];
  /** Remarks whose quotations were not where the model said. */
  unverified: number;
  /** Why the model could not check all of the lesson. */
  failure: string | undefined;
}

const dismissalSchema = z.object({ claim: z.string(), by: z.string() });
export type Dismissal = z.infer<typeof dismissalSchema>;

const byLesson = (kind: "findings" | "dismissals") =>
  onceFor(
    (documents: readonly RevisionView[]): ReadonlyMap<string | undefined, RevisionView> =>
      new Map(ofKind(documents, kind).map((head) => [head.provenance.notes.lesson, head])),
  );
/** By the lesson's document. One that a restore has taken away is among them, and is not written. */
export const checksIn = byLesson("findings");
const dismissalsIn = byLesson("dismissals");

export type CheckState = "unchecked" | "changed" | "sources-changed" | "failed" | "simulated" | "checked";

/** What a lesson's last check is worth, given today's digests of its text and of the material. */
export function stateOfCheck(
  check: RevisionView | undefined,
  today: { text: string | undefined; sources: string },
  unaffected?: ReadonlySet<string>,
): CheckState {
  if (!isWritten(check)) return "unchecked";
  const { inputs, notes } = check.provenance;
  if (check.author === "demo") return "simulated";
  if (inputs.text !== today.text) return "changed";
  if (inputs.sources !== today.sources && !unaffected?.has(check.documentId)) return "sources-changed";
  return notes.failure === undefined ? "checked" : "failed";
}

/** Changes when a source is added or taken away, which may bear on any lesson. */
export function filesDigest(course: Course): string {
  return digest(sourceTexts(course).map(({ path }) => path));
}

/** The documents of the checks since which a source has been edited, but in no section that they were shown. */
export async function findUnaffectedChecks(db: Reader, course: Course): Promise<Set<string>> {
  const [sources, files] = [sourcesDigest(course), filesDigest(course)];
  const unaffected = new Set<string>();
  for (const check of checksIn(course.documents).values()) {
    const { inputs, notes } = check.provenance;
    if (inputs.sources === sources || notes.files !== files) continue;
    const record = givenRecordOf(check);
    const traced = record ? await traceGiven(db, await loadMaterial(db, course), record) : [];
    if (!traced.some(({ changed }) => changed)) unaffected.add(check.documentId);
  }
  return unaffected;
}

export function shownTo({ provenance }: RevisionView): string[] {
  return provenance.notes.shown?.split(" ").filter(Boolean) ?? [];
}

/** Undefined for one that is damaged. */
export async function readFindings(db: Reader, checks: readonly RevisionView[]) {
  const all = new Map<RevisionView, Finding[] | undefined>();
  for await (const [check, stored] of readLists(db, checks, findingSchema)) {
    const shown = shownTo(check);
    const findings = stored?.map(({ against, ...finding }): Finding => {
      if (!against) return finding;
      const { from, ...quoted } = against;
      return { ...finding, against: { ...quoted, documentId: shown[from] ?? "" } };
    });
    all.set(check, findings);
  }
  return all;
}

/** By the lesson's document. */
export async function readDismissals(db: Reader, documents: readonly RevisionView[]) {
  const all = new Map<string | undefined, Dismissal[]>();
  const heads = [...dismissalsIn(documents).values()];
  for await (const [head, dismissals] of readLists(db, heads, dismissalSchema))
    all.set(head.provenance.notes.lesson, dismissals ?? []);
  return all;
}

async function* readLists<Item>(db: Reader, heads: readonly RevisionView[], item: z.ZodType<Item>) {
  const schema = z.object({ format: z.literal(1), items: z.array(item) });
  for await (const [head, bytes] of readEach(db, heads.filter(isWritten)))
    yield [head, bytes && schema.parse(JSON.parse(decodeText(bytes))).items] as const;
}

export async function saveCheck(log: Log, documents: readonly RevisionView[], check: FactCheck) {
  const { lessonId, inputs, model, shown, given, files, findings, unverified, failure } = check;
  const items = findings.map(({ against, ...finding }): Stored => {
    if (!against) return finding;
    const { documentId, ...quoted } = against;
    return { ...finding, against: { ...quoted, from: shown.indexOf(documentId) } };
  });
  const counts = { found: String(items.length), unverified: String(unverified) };
  const notes = {
    lesson: lessonId,
    shown: shown.join(" "),
    files,
    ...counts,
    ...(given && { given }),
    ...(failure && { failure }),
  };
  await addRevision(log, {
    ...(await recordOf(log, documents, "findings", lessonId, items)),
    origin: "model",
    author: model,
    provenance: { inputs, notes },
  });
}

export async function saveDismissals(
  log: Log,
  documents: readonly RevisionView[],
  lessonId: string,
  dismissals: Dismissal[],
): Promise<void> {
  await addRevision(log, {
    ...(await recordOf(log, documents, "dismissals", lessonId, dismissals)),
    origin: "person",
    author: log.actor,
    provenance: { inputs: {}, notes: { lesson: lessonId } },
  });
}

const idsIn = onceFor(documentIds);

async function recordOf(
  { workspaceId }: Log,
  documents: readonly RevisionView[],
  kind: "findings" | "dismissals",
  lessonId: string,
  items: object[],
) {
  const head = (kind === "findings" ? checksIn : dismissalsIn)(documents).get(lessonId);
  const documentId = head?.documentId ?? idFor(workspaceId, [kind, lessonId], idsIn(documents));
  const content = await textContent(JSON.stringify({ format: 1, items }));
  return { documentId, kind, path: kind, attributes: {}, content };
}
