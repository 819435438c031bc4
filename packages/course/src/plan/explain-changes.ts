import { counted, list } from "@dogear/basics";
import type { Card } from "@dogear/formats/blueprint";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { listRevisions, type Reader, type RevisionView } from "@dogear/state";
import { stringify } from "yaml";
import type { Doubts } from "../identity/doubts.ts";
import type { PlanItem } from "../kinds/kind.ts";
import { cardInput, cardOf, textOfCard } from "../model/blueprint.ts";
import { BRIEF_INPUTS, briefText, entryDigest } from "../model/inputs.ts";
import { type Course, settingOf } from "../model/load-course.ts";
import { inputAt, loadBlueprint } from "../model/load-input.ts";

export interface InputChange {
  input: string;
  /** Of a change to what a lesson was given: which section or card, and what has become of it. */
  label?: string;
  before: string;
  after: string;
}

/** Gives each changed input of an item its before and after, from the revisions that it was made from. */
export function changeExplainer(db: Reader, course: Course): (item: PlanItem) => Promise<InputChange[]> {
  const today = entriesByDigest(course.entries);
  const bases = new Map<string, ReturnType<typeof loadBasis>>();

  async function loadBasis(briefAt: number, curriculumAt: number) {
    const brief = await inputAt(db, course.id, "brief", { position: briefAt });
    const curriculum = await inputAt(db, course.id, "curriculum", { position: curriculumAt });
    const setting = settingOf(course.slug, brief?.parsed, curriculum?.parsed);
    return { setting, entries: entriesByDigest(curriculum?.parsed.lessons ?? []) };
  }

  return async ({ id, head, changed, sourceDrift, today: { inputs } }) => {
    if (!head || changed.length === 0) return [];
    const { brief = "0", curriculum = "0" } = head.provenance.notes;
    const loading = bases.get(`${brief}/${curriculum}`) ?? loadBasis(Number(brief), Number(curriculum));
    bases.set(`${brief}/${curriculum}`, loading);
    const basis = await loading;

    const card = changed.includes("card") ? await cardChange(db, course, id, head) : undefined;

    return changed.flatMap((input): InputChange[] => {
      if (input === "sources") return sourceDrift?.changes.map((each) => ({ input, ...each })) ?? [];
      const change = (before: string, after: string) => [{ input, before, after }];
      if (input === "card")
        return card ? [{ input, label: `The card of lesson ${id} was edited`, ...card }] : [];
      if (input === "entry") {
        return change(show(basis.entries.get(head.provenance.inputs.entry)), show(today.get(inputs.entry)));
      }
      const name = BRIEF_INPUTS.find((each) => each === input);
      return name ? change(briefText(basis.setting, name), briefText(course.setting, name)) : [];
    });
  };
}

/** A lesson's card today, and as it last was with the input that the lesson has recorded. */
async function cardChange(db: Reader, course: Course, id: string, lesson: RevisionView) {
  const entry = course.entries.find((each) => each.id === id);
  const card = entry && cardOf(course, entry);
  const { head } = course.blueprint;
  if (!entry || !card || !head) return undefined;
  const said = (each: Card) => stringify(textOfCard(each), { lineWidth: 0 }).trimEnd();
  for (const revision of (await listRevisions(db, course.id, head.documentId)).reverse()) {
    const then = cardOf({ ...course, blueprint: await loadBlueprint(db, course.id, revision) }, entry);
    if (then && cardInput(then).card === lesson.provenance.inputs.card)
      return { before: said(then), after: said(card) };
  }
  return { before: "", after: said(card) };
}

function entriesByDigest(entries: readonly LessonEntry[]): Map<string | undefined, LessonEntry> {
  return new Map(entries.map((entry) => [entryDigest(entry), entry]));
}

function show(entry: LessonEntry | undefined): string {
  if (!entry) return "";
  return Object.keys(entry.details).length === 0
    ? entry.title
    : `${entry.title}\n${stringify(entry.details).trimEnd()}`;
}

interface Drifting {
  items: readonly Pick<PlanItem, "kind" | "verdict" | "drift">[];
  outlineDrift: string | undefined;
  doubts: Doubts;
}

/** The drift of a plan in a sentence or two, if it has any. */
export function describeDrift({ items, outlineDrift, doubts }: Drifting): string | undefined {
  const drifted = items.filter(({ drift }) => drift);
  const say = (count: number, one: string, many: string) => (count === 0 ? [] : [counted(count, one, many)]);
  const lessons = drifted.filter(({ kind }) => kind === "lesson");
  const removed = lessons.filter(({ verdict }) => verdict === "removed").length;
  const stale = lessons.filter(({ verdict }) => verdict === "stale").length;
  const parts = [
    ...say(stale, "lesson is stale", "lessons are stale"),
    ...say(lessons.length - stale - removed, "lesson was added", "lessons were added"),
    ...say(removed, "lesson was removed", "lessons were removed"),
    ...say(drifted.length - lessons.length, "assessment is affected", "assessments are affected"),
  ];
  const open = doubts.questions.filter(({ open }) => open).length;
  const sentences = [
    outlineDrift,
    parts.length > 0 && `${list(parts)}.`,
    open > 0 && `${counted(open, "title is", "titles are")} new: say which lesson is which.`,
  ].filter(Boolean);
  return sentences.length > 0 ? sentences.join(" ") : undefined;
}
