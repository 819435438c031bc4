import { type DocumentView, documentView, listSuggestions, type Quote } from "@dogear/course";
import { changesBetween } from "@dogear/formats/edits";
import type { OpenCourse } from "../open-course.ts";
import { describeEdits, describeSuggestions } from "../terminal/describe-suggestions.ts";

/** An update of a whole course would otherwise print pages. The rest are in the history, or in `dogear suggestions`. */
const MOST_SHOWN = 5;

interface Report {
  lines: string[];
  /** The model could not manage a suggestion that was asked for. */
  failed: boolean;
}

/** Notes how things stand before a run, and resolves to a function that says what the run has edited and suggested. */
export async function watchEdits(
  { db, course, name }: OpenCourse,
  { items }: Quote,
): Promise<() => Promise<Report>> {
  const edited: DocumentView[] = [];
  for (const { documentId } of items.filter(({ edits }) => edits).slice(0, MOST_SHOWN))
    edited.push(await documentView(db, course, documentId));
  const waiting = () => (items.some(({ suggests }) => suggests) ? listSuggestions(db, course) : []);
  const known = new Set((await waiting()).map(({ suggestionId }) => suggestionId));

  return async () => {
    const lines: string[] = [];
    for (const before of edited)
      lines.push(...describeOutcome(before, await documentView(db, course, before.documentId)));
    const all = await waiting();
    const made = all.filter(({ suggestionId }) => !known.has(suggestionId));
    lines.push(...describeSuggestions(made.slice(0, MOST_SHOWN), all, name));
    return { lines, failed: made.some(({ failed }) => failed) };
  };
}

function describeOutcome(before: DocumentView, { label, text, history }: DocumentView): string[] {
  // A folder's edit may be read in before the model's text is saved, or only afterwards.
  if (history.filter(({ position, sameText }) => position > before.base && !sameText).length > 1)
    return [`${label} was edited by hand meanwhile, and stays so. The model's version is in its history.`];
  const was = before.text ?? "";
  const changes = changesBetween({ before: was, after: text ?? "", current: was });
  return changes.length > 0 ? [`${label} has changed:`, ...describeEdits(changes)] : [];
}
