import { codeOf } from "@dogear/errors";
import { sampleOf, splitText } from "@dogear/formats/sources";
import { findQuotation, isSamePassage, normaliseText, type Quoted, textDigest } from "@dogear/formats/text";
import { BEYOND_THE_MODEL, modelId, NO_VALUE, TOO_LARGE, TOO_LONG } from "@dogear/llm";
import { currentRevision, type Log, listDocuments, type RevisionView, storableText } from "@dogear/state";
import {
  checksIn,
  type FactCheck,
  type Finding,
  filesDigest,
  readFindings,
  saveCheck,
  shownTo,
  stateOfCheck,
} from "../model/findings.ts";
import { recordGiven } from "../model/given.ts";
import { sourcesDigest, sourceTexts } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import type { MaterialSection } from "../model/sections.ts";
import {
  type FactCheckRequest,
  factCheckPrompt,
  partSizeWithin,
  quotableOf,
  type Remark,
  SMALLEST_PART,
} from "../prompts/fact-check.ts";
import { guideFor } from "../prompts/parts/blueprint.ts";
import { clip } from "../prompts/parts/delimit.ts";
import type { Exhibit, Exhibits, ReadLesson } from "./exhibits.ts";
import type { Job } from "./job.ts";
import { gatherLessons } from "./lessons-to-check.ts";
import type { Progress } from "./write-documents.ts";

const LONGEST_REASON = 1_000;
const CANNOT_MANAGE = [...BEYOND_THE_MODEL, ...NO_VALUE, "rejected"];

/** Checks the lessons that the run wrote, and those that it was asked to. Each check commits as it finishes. */
export async function checkFacts(job: Job, progress: Progress): Promise<void> {
  const { ctx, order } = job;
  const toCheck = await (progress.toCheck?.() ?? gatherLessons(job, progress));
  if (!toCheck) return;
  const { course, exhibits, lessons } = toCheck;
  const documents = await ctx.query((db) => listDocuments(db, course.id));
  const sources = sourcesDigest(course);
  await ctx.each(lessons, order.options, async (lesson) => {
    const inputs = { text: textDigest(lesson.text), sources };
    const last = checksIn(documents).get(lesson.revision.documentId);
    const state = stateOfCheck(last, inputs);
    // A failure is no step, so only its record keeps a replay from paying for it again.
    if (state === "checked" || (state === "failed" && (last?.position ?? 0) > order.position)) return;

    const check = { ...(await checkLesson(job, course, exhibits, lesson)), inputs };
    await ctx.transaction(`findings:${lesson.id}`, [check, order.position], (log) =>
      record(log, course, documents, check),
    );
  });
  // Cleanup keeps a milestone, so there is always a checkpoint to restore or fork that has the findings.
  await ctx.milestone("Fact check finished");
}

async function checkLesson(
  { ctx, llm, order }: Job,
  course: Course,
  exhibits: Exhibits,
  lesson: ReadLesson,
): Promise<Omit<FactCheck, "inputs">> {
  const guide = guideFor(
    course,
    course.entries.find(({ id }) => id === lesson.id),
  );
  const request: FactCheckRequest = {
    guide,
    title: lesson.title,
    module: course.modules[lesson.moduleIndex]?.title ?? "",
    ...{ text: "", part: 1, parts: 1 },
    hasSources: sourceTexts(course).length > 0,
    evidence: () => ({ sources: [], lessons: [] }),
  };
  const blank = factCheckPrompt(course.setting, request);
  const shown = new Set<Exhibit>();
  if (guide && course.blueprint.head) {
    const { documentId, path: name } = course.blueprint.head;
    shown.add({ kind: "blueprint", documentId, name, text: quotableOf(guide), digest: "" });
  }
  const read = new Set<MaterialSection>();
  const remarks: Remark[] = [];
  let model = modelId(order.model);
  let failure: string | undefined;

  async function checkInParts(longest: number): Promise<void> {
    const room = await llm.roomFor(ctx, blank, sampleOf([{ path: "", text: lesson.text }]));
    const texts = splitText(lesson.text, Math.min(longest, partSizeWithin(room)));
    for (const [index, text] of texts.entries()) {
      const { evidence, from, sections } = await ctx.query((db) => exhibits.bearingOn(db, lesson, text));
      for (const exhibit of from) shown.add(exhibit);
      for (const section of sections) read.add(section);
      const part = { text, part: index + 1, parts: texts.length, evidence };
      const key = `facts:${lesson.id}:${part.part}:${part.parts}`;
      const prompt = factCheckPrompt(course.setting, { ...request, ...part });
      try {
        const answer = await llm.value(ctx, key, [text, sourcesDigest(course)], prompt);
        remarks.push(...answer.value.findings);
        model = answer.model;
      } catch (error) {
        const code = codeOf(error) ?? "";
        if (!CANNOT_MANAGE.includes(code)) throw error;
        // A server that does not tell its context has just shown it.
        if (code === TOO_LARGE && text.length > SMALLEST_PART) return checkInParts(text.length / 2);
        failure = whyNot(code);
        return;
      }
    }
  }
  await checkInParts(Number.POSITIVE_INFINITY);

  const verified = verify(remarks, lesson.text, [...shown], request.hasSources);
  const ids = [...shown].map(({ documentId }) => documentId);
  const given = recordGiven([...read].map((section) => ({ section, role: "found" })));
  const sources = { given, files: filesDigest(course) };
  return { lessonId: lesson.revision.documentId, model, shown: ids, ...sources, failure, ...verified };
}

function whyNot(code: string): string {
  if (code === TOO_LARGE) return "The model's context is too small for it.";
  if (code === TOO_LONG) return "The model ran out of room for its answer, and needs a larger context.";
  if (code === "refused" || code === "rejected") return "The model or its server declined the request.";
  return "The model gave no answer in the form that was asked for.";
}

/** Keeps the remarks whose words are where the model says. Where a quotation is found decides what kind of finding it is. */
function verify(remarks: Remark[], lesson: string, shown: Exhibit[], hasSources: boolean) {
  const findings: Finding[] = [];
  const claims: Quoted[] = [];
  let unverified = 0;
  for (const remark of remarks) {
    const claim = findQuotation(lesson, remark.claim);
    if (claim && claims.some((earlier) => isSamePassage(earlier, claim))) continue;
    const ground = claim && groundOf(remark, shown, hasSources);
    if (!claim || !ground) {
      unverified++;
      continue;
    }
    claims.push(claim);
    const why = storableText(clip(normaliseText(remark.why), LONGEST_REASON));
    findings.push({ ...ground, claim: claim.text, why });
  }
  return { findings, unverified };
}

function groundOf({ kind, quotation }: Remark, shown: Exhibit[], hasSources: boolean) {
  if (kind === "unsupported") return { kind: hasSources ? "unsupported" : "doubted" } as const;
  // Lessons repeat their sources, so the kind that the model named is looked in first.
  const isNamed = (exhibit: Exhibit) => (exhibit.kind === "contradicted") === (kind !== "inconsistent");
  for (const exhibit of [...shown.filter(isNamed), ...shown.filter((each) => !isNamed(each))]) {
    const found = findQuotation(exhibit.text, quotation ?? "");
    if (!found) continue;
    const { documentId, digest: text } = exhibit;
    const against = { documentId, text, quotation: found.text, place: placeOf(exhibit.text, found.start) };
    return { kind: exhibit.kind, against };
  }
  return kind === "false" ? ({ kind: "doubted" } as const) : undefined;
}

/** "page 12", from the last mark before a place in a source's text. */
function placeOf(text: string, at: number): string {
  const marks = text.slice(0, at).matchAll(/^<!-- ((?:page|slide|sheet|time) .+) -->$/gm);
  return [...marks].at(-1)?.[1] ?? "";
}

async function record(log: Log, course: Course, documents: readonly RevisionView[], check: FactCheck) {
  const known = checksIn(documents).get(check.lessonId);
  const last = known && (await currentRevision(log.tx, known.documentId));
  // A check that read nothing takes back nothing that an earlier one found.
  const carried = last && (check.failure || check.model === "demo") ? last : undefined;
  const earlier = (carried && (await readFindings(log.tx, [carried])).get(carried)) || [];
  const shown = [...new Set([...check.shown, ...(carried ? shownTo(carried) : [])])];

  // A source may have been withheld as private while the model was answering.
  const texts = sourceTexts(course).filter(({ documentId }) => shown.includes(documentId));
  const ids = texts.map(({ documentId }) => documentId);
  const where = { id: { in: ids }, withheldAs: null };
  if (ids.length > 0 && (await log.tx.document.count({ where })) < ids.length) return;
  await saveCheck(log, documents, { ...check, shown, findings: [...check.findings, ...earlier] });
}
