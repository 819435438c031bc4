import type { Reader } from "@dogear/state";
import { stringify } from "yaml";
import { type Course, settingOf } from "../course/load-course.ts";
import { inputAt } from "../course/load-input.ts";
import type { LessonEntry } from "../curriculum/curriculum.ts";
import { BRIEF_INPUTS, briefText, entryDigest } from "./inputs.ts";
import type { PlanItem } from "./plan.ts";

export interface InputChange {
  input: string;
  before: string;
  after: string;
}

const LONGEST_SHOWN = 2000;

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

  return async ({ head, changed, today: { inputs } }) => {
    if (!head || changed.length === 0) return [];
    const { brief = "0", curriculum = "0" } = head.provenance.notes;
    const loading = bases.get(`${brief}/${curriculum}`) ?? loadBasis(Number(brief), Number(curriculum));
    bases.set(`${brief}/${curriculum}`, loading);
    const basis = await loading;

    return changed.flatMap((input) => {
      const change = (before: string, after: string) => [
        { input, before: before.slice(0, LONGEST_SHOWN), after: after.slice(0, LONGEST_SHOWN) },
      ];
      if (input === "entry") {
        return change(show(basis.entries.get(head.provenance.inputs.entry)), show(today.get(inputs.entry)));
      }
      const name = BRIEF_INPUTS.find((each) => each === input);
      return name ? change(briefText(basis.setting, name), briefText(course.setting, name)) : [];
    });
  };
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
