import { addTo } from "@dogear/basics";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { decodeText, findQuotation, isSamePassage, type Quoted } from "@dogear/formats/text";
import { digest, type Reader, type RevisionView, readEach } from "@dogear/state";
import { isWritten } from "../../model/documents.ts";
import {
  type CheckState,
  checksIn,
  type Dismissal,
  type Finding,
  type FindingKind,
  findUnaffectedChecks,
  readDismissals,
  readFindings,
  stateOfCheck,
} from "../../model/findings.ts";
import { sourcesDigest, sourceTexts } from "../../model/inputs.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { quotableOf } from "../../prompts/fact-check.ts";
import { guideFor } from "../../prompts/parts/blueprint.ts";

export interface FindingView {
  /** It stays the same for as long as the claim does. */
  id: string;
  kind: FindingKind;
  label: string;
  /** The lesson's number. */
  lesson: string;
  documentId: string;
  claim: string;
  why: string;
  /** What says otherwise. A program has found the quotation there. `where` is "sources/kiln.pdf, page 12" or "Lesson 1.2". */
  against: { documentId: string; where: string; quotation: string } | undefined;
  /** The instruction with which Fix revises the lesson. */
  fix: string;
  dismissedBy: string | undefined;
}

export interface LessonFacts {
  id: string;
  title: string;
  documentId: string;
  state: CheckState;
  /** Its state in words: "Changed since it was checked". */
  label: string;
  /** What else there is to know of its check. */
  note: string | undefined;
  /** Findings that nobody has dismissed. */
  open: number;
}

export interface FactsView {
  /** Every lesson that is written. */
  lessons: LessonFacts[];
  /** In teaching order, dismissed ones too. */
  findings: FindingView[];
}

const KIND_LABELS: Record<FindingKind, string> = {
  contradicted: "A source says otherwise",
  unsupported: "Not found in the sources",
  doubted: "False, in the model's opinion",
  lessons: "Another lesson says otherwise",
  blueprint: "The blueprint says otherwise",
};

const STATE_LABELS: Record<CheckState, string> = {
  unchecked: "Not checked",
  changed: "Changed since it was checked",
  "sources-changed": "Checked before the sources changed",
  failed: "Could not be checked",
  simulated: "Not checked: the demo model only simulates the check",
  checked: "Checked",
};

interface Lesson {
  id: string;
  title: string;
  entry: LessonEntry;
  head: RevisionView;
}

/** A finding that still stands, with where its words are today. */
interface Standing extends Finding {
  lesson: Lesson;
  at: Quoted;
  otherAt: Quoted | undefined;
}

export async function factsView(db: Database, ref: CourseRef): Promise<FactsView> {
  return factsOf(db.prisma, await loadCourse(db.prisma, ref));
}

/** The fact check of a course as it stands. A finding lapses once its claim, or what was quoted against it, is gone. */
export async function factsOf(db: Reader, course: Course): Promise<FactsView> {
  const lessons = pairLessons(course).slots.flatMap(({ entry, head }) =>
    isWritten(head) ? [{ id: entry.id, title: entry.title, entry, head }] : [],
  );
  const checkOf = ({ head }: Lesson) => checksIn(course.documents).get(head.documentId);
  const withFindings = lessons.flatMap((lesson) => checkOf(lesson) ?? []).filter(hasFindings);
  const stored = await readFindings(db, withFindings);
  const findingsIn = (lesson: Lesson) => {
    const check = checkOf(lesson);
    return check && stored.has(check) ? stored.get(check) : [];
  };

  const quotable = quotableIn(course, lessons);
  const found = lessons.flatMap((lesson) => (findingsIn(lesson) ?? []).map((each) => ({ ...each, lesson })));
  const texts = await readTexts(db, found, quotable);
  const standing = found.flatMap((finding): Standing[] => {
    const { lesson, claim, against } = finding;
    const at = findQuotation(texts.get(lesson.head.documentId) ?? "", claim);
    const other =
      finding.kind === "blueprint"
        ? quotableOf(guideFor(course, lesson.entry))
        : against && texts.get(against.documentId);
    const otherAt = against && other !== undefined ? findQuotation(other, against.quotation) : undefined;
    const holds = !against || (other === undefined ? isUnchanged(against, quotable) : otherAt !== undefined);
    return at && holds ? [{ ...finding, at, otherAt }] : [];
  });

  const dismissals = await readDismissals(db, course.documents);
  const findings = withoutEchoes(standing).map((finding) => {
    const { documentId } = finding.lesson.head;
    const [dismissal] = dismissalsOf(finding.at, texts.get(documentId) ?? "", dismissals.get(documentId));
    return viewOf(finding, quotable.get(finding.against?.documentId ?? "")?.name ?? "", dismissal);
  });

  const open = new Map<string, number>();
  for (const { documentId, dismissedBy } of findings)
    if (dismissedBy === undefined) open.set(documentId, (open.get(documentId) ?? 0) + 1);
  const [sources, unaffected] = [sourcesDigest(course), await findUnaffectedChecks(db, course)];
  return {
    findings,
    lessons: lessons.map((lesson) => {
      const { id, title, head } = lesson;
      const check = findingsIn(lesson) && checkOf(lesson);
      const state = stateOfCheck(check, { text: head.provenance.notes.text, sources }, unaffected);
      const facts = { state, label: STATE_LABELS[state], note: check && noteOn(check, state) };
      return { id, title, documentId: head.documentId, ...facts, open: open.get(head.documentId) ?? 0 };
    }),
  };
}

export function requireFindings({ findings }: FactsView, ids: readonly string[]): FindingView[] {
  return [...new Set(ids)].map((id) => {
    const finding = findings.find((each) => each.id === id);
    if (finding) return finding;
    throw new DogearError({
      kind: "not-found",
      code: "finding-not-found",
      message: `There is no finding "${id}". Its passage may have been changed since.`,
      hint: "The Report and `dogear findings` list today's findings.",
    });
  });
}

/** The suggestions to ask for, to fix some findings: one for each lesson, so that they cannot overlap. */
export async function fixesFor(db: Database, ref: CourseRef, ids: readonly string[]) {
  const findings = requireFindings(await factsView(db, ref), ids);
  return [...new Set(findings.map(({ lesson }) => lesson))].map((lesson) => ({
    lesson,
    instruction: instructionFor(findings.filter((each) => each.lesson === lesson)),
  }));
}

/**
 * It holds only the lesson's own words, since it is stored with its run, where no purge would reach it. The editor
 * looks up what the check said of them.
 */
function instructionFor(findings: readonly Pick<Finding, "claim">[]): string {
  const faults = findings.map(({ claim }) => `The fact check found fault with this: "${claim}"`);
  return [
    ...faults,
    "Correct that, and whatever in the lesson repeats it or rests on it. Change nothing else.",
  ].join("\n\n");
}

/** Another check may quote more or less of the same sentence, so a dismissal goes by the place in the lesson. */
export function dismissalsOf(claim: Quoted, lesson: string, dismissals: readonly Dismissal[] = []) {
  return dismissals.filter((dismissal) => {
    const at = findQuotation(lesson, dismissal.claim);
    return at !== undefined && isSamePassage(at, claim);
  });
}

function hasFindings(check: RevisionView): boolean {
  return isWritten(check) && check.provenance.notes.found !== "0";
}

type Quotable = ReadonlyMap<string, { head: RevisionView; name: string }>;

function quotableIn(course: Course, lessons: readonly Lesson[]): Quotable {
  const all = [
    ...sourceTexts(course).map((head) => ({ head, name: head.path })),
    ...lessons.map(({ id, head }) => ({ head, name: `Lesson ${id}` })),
  ];
  return new Map(all.map((each) => [each.head.documentId, each]));
}

function isUnchanged({ documentId, text }: NonNullable<Finding["against"]>, quotable: Quotable): boolean {
  return quotable.get(documentId)?.head.provenance.notes.text === text;
}

/** The lessons that have findings, and the other documents that have changed since they were quoted. */
async function readTexts(db: Reader, findings: (Finding & { lesson: Lesson })[], quotable: Quotable) {
  const heads = findings.flatMap(({ lesson, against }) => [
    lesson.head,
    ...(against && !isUnchanged(against, quotable)
      ? [quotable.get(against.documentId)?.head ?? []].flat()
      : []),
  ]);
  const texts = new Map<string, string>();
  for await (const [{ documentId }, bytes] of readEach(db, [...new Set(heads)]))
    if (bytes) texts.set(documentId, decodeText(bytes));
  return texts;
}

/**
 * One fault is one finding. Where a lesson differs from a passage that is itself a finding, that one is the fault, and
 * of two lessons that each point at the other, the later is.
 */
function withoutEchoes(findings: readonly Standing[]): Standing[] {
  const kept = new Map<string | undefined, Standing[]>();
  const keptAt = (documentId: string | undefined, passage: Quoted | undefined) =>
    kept.get(documentId)?.some(({ at }) => passage && isSamePassage(at, passage));
  const keep = (finding: Standing) => {
    const { documentId } = finding.lesson.head;
    if (keptAt(documentId, finding.at) || keptAt(finding.against?.documentId, finding.otherAt)) return;
    addTo(kept, documentId, finding);
  };
  findings.filter(({ kind }) => kind !== "lessons").forEach(keep);
  findings
    .filter(({ kind }) => kind === "lessons")
    .reverse()
    .forEach(keep);
  return findings.filter((finding) => kept.get(finding.lesson.head.documentId)?.includes(finding));
}

function viewOf(finding: Standing, name: string, dismissal: Dismissal | undefined): FindingView {
  const { kind, lesson, claim, why, against } = finding;
  const { documentId } = lesson.head;
  const where = [kind === "blueprint" ? "The blueprint" : name, against?.place].filter(Boolean).join(", ");
  return {
    id: digest([documentId, claim]).slice(0, 8),
    ...{ kind, label: KIND_LABELS[kind], lesson: lesson.id, documentId, claim, why },
    against: against && { documentId: against.documentId, where, quotation: against.quotation },
    fix: instructionFor([finding]),
    dismissedBy: dismissal?.by,
  };
}

function noteOn({ provenance: { notes } }: RevisionView, state: CheckState): string | undefined {
  if (state === "failed") return notes.failure;
  const count = Number(notes.unverified);
  if (state !== "checked" || count === 0) return undefined;
  return count === 1
    ? "One remark of the model's was set aside, because the words that it quoted are not there."
    : `${count} remarks of the model's were set aside, because the words that they quoted are not there.`;
}
