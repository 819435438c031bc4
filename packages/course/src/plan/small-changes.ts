import { countChangedWords } from "@dogear/formats/edits";
import type { Reader } from "@dogear/state";
import { BRIEF_INPUTS } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { changeExplainer, type InputChange } from "./explain-changes.ts";
import { survey } from "./make-plan.ts";
import { findSourceDrift } from "./source-drift.ts";

const MOST_WORDS = 600;
/** About two new objectives. One is more than a third of a short entry, and still a matter of a few paragraphs. */
const FEW_WORDS = 40;

/** What has changed since each of these lessons was written, by document. Undefined where some of it is not known. */
export async function changesSinceWritten(
  db: Reader,
  course: Course,
  wanted: (documentId: string) => boolean = () => true,
): Promise<Map<string, InputChange[] | undefined>> {
  const explain = changeExplainer(db, course);
  const found = new Map<string, InputChange[] | undefined>();
  for (const item of survey(course, await findSourceDrift(db, course))) {
    if (item.kind !== "lesson" || item.changed.length === 0 || !wanted(item.documentId)) continue;
    const changes = await explain(item);
    const isKnown = item.changed.every((name) => changes.some(({ input }) => input === name));
    found.set(item.documentId, isKnown ? changes : undefined);
  }
  return found;
}

/** The stale lessons that a few edits can bring up to date. The rule is in docs/revising.md. */
export async function lessonsWithSmallChanges(db: Reader, course: Course): Promise<Set<string>> {
  // A change of the brief is the same change for every lesson.
  const judged = new Map<string, boolean>();
  function judge(change: InputChange): boolean {
    const key = JSON.stringify(change);
    if (!judged.has(key)) judged.set(key, isSmall(change));
    return judged.get(key) === true;
  }
  const stale = [...(await changesSinceWritten(db, course))];
  return new Set(stale.filter(([, changes]) => changes?.every(judge)).map(([documentId]) => documentId));
}

function isSmall({ input, before, after }: InputChange): boolean {
  if (input === "language") return false;
  // A section that is gone may not be shown to the model, which then cannot tell what to take out.
  if (input === "sources" && after === "") return false;
  // An entry begins with its title, and under another title it may well be another lesson.
  if (input === "entry" && before.split("\n", 1)[0] !== after.split("\n", 1)[0]) return false;
  const words = countChangedWords(before, after, MOST_WORDS);
  if (!words) return false;
  const { removed, added, total } = words;
  // The brief bears on every line, and one word of it can be "adults" becoming "children".
  if (BRIEF_INPUTS.some((name) => name === input)) return removed === 0 && added <= total / 3;
  return removed + added <= Math.max(FEW_WORDS, total / 3);
}
