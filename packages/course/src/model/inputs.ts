import type { CourseSetting } from "@dogear/formats/brief";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { onceFor, textDigest } from "@dogear/formats/text";
import { digest, type Provenance, type RevisionView } from "@dogear/state";
import { isWritten, ofKind } from "./documents.ts";
import type { Course } from "./load-course.ts";
import { isMaterial } from "./material.ts";

/** Raise it when the prompts change in a way worth telling people about. It never makes anything stale. */
export const PROMPT_VERSION = "1";

export const BRIEF_INPUTS = ["audience", "voice", "pedagogy", "language"] as const;
export type BriefInput = (typeof BRIEF_INPUTS)[number];
export type BriefInputs = Record<BriefInput, string>;

export function briefText({ brief, language }: CourseSetting, input: BriefInput): string {
  return input === "language" ? (language ?? "") : brief[input];
}

export const briefInputs = onceFor((setting: CourseSetting): BriefInputs => {
  const of = (input: BriefInput) => textDigest(briefText(setting, input));
  return { audience: of("audience"), voice: of("voice"), pedagogy: of("pedagogy"), language: of("language") };
});

/** Of what the entry says, and not of its number or its place. */
export const entryDigest = onceFor(({ title, details }: LessonEntry) => digest([title, details]));

export function briefReason(input: string): string {
  return input === "language" ? "The course's language changed." : `The brief's ${input} changed.`;
}

/** A quiz is bound to the text of each of its lessons, under this name. */
export function lessonInput(documentId: string): string {
  return `lesson:${documentId}`;
}

/** In place of a lesson's digest: a person chose to keep the quiz, knowing that the lesson was to be written. */
export const ANY_TEXT = "any";

const EMPTY = textDigest("");

/** The inputs that are no longer what they were. A gap in the brief that the model has filled is not one. */
export function changedInputs(
  course: Course,
  then: Record<string, string>,
  today: Record<string, string>,
): string[] {
  const filled = course.brief.good?.revision.provenance.notes ?? {};
  return Object.keys(today).filter(
    (name) =>
      then[name] !== today[name] && !(then[name] === EMPTY && filled[`filled:${name}`] === today[name]),
  );
}

const NEIGHBOURS = 3;

export function neighboursOf(entries: readonly LessonEntry[], index: number) {
  const titles = (from: number, to: number) => entries.slice(Math.max(0, from), to).map(({ title }) => title);
  return { before: titles(index - NEIGHBOURS, index), after: titles(index + 1, index + 1 + NEIGHBOURS) };
}

export const neighbourDigests = onceFor((entries: readonly LessonEntry[]) =>
  entries.map((_, index) => digest(neighboursOf(entries, index))),
);

/** The text of each file that is material. No other file's may reach a prompt. */
export function sourceTexts(course: Course): RevisionView[] {
  const material = new Set(course.documents.filter(isMaterial).map(({ path }) => path));
  return ofKind(course.documents, "source-text")
    .filter((text) => isWritten(text) && material.has(text.path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Changes with a source's text, but not when the same file is only read again. */
export function textIdentity({ provenance: { notes } }: RevisionView): string | undefined {
  return notes.firstText ?? notes.text;
}

export function sourcesDigest(course: Course): string {
  return digest(sourceTexts(course).map(textIdentity));
}

/** Which revisions of the brief and curriculum a document was made from, for showing a before and after. */
export function basisNotes({ brief, curriculum }: Pick<Course, "brief" | "curriculum">): Provenance["notes"] {
  return {
    brief: String(brief.good?.revision.position ?? 0),
    curriculum: String(curriculum.good?.revision.position ?? 0),
  };
}
