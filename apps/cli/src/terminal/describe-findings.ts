import { addTo } from "@dogear/basics";
import type { FactsView, FindingView } from "@dogear/course";
import { normaliseText } from "@dogear/formats/text";
import { command, count, named } from "./words.ts";

export function describeFinding({
  id,
  lesson,
  label,
  claim,
  why,
  against,
  dismissedBy,
}: FindingView): string[] {
  return [
    `${id}  Lesson ${lesson}: ${label}.${dismissedBy === undefined ? "" : ` Dismissed by ${dismissedBy}.`}`,
    `  The lesson: "${normaliseText(claim)}"`,
    ...(against ? [`  ${against.where}: "${normaliseText(against.quotation)}"`] : []),
    `  ${why}`,
    "",
  ];
}

/** How far the fact check has got, and each reason that a lesson is not checked. */
export function describeFacts({ lessons }: FactsView, name: string): string[] {
  if (lessons.length === 0) return [];
  const checked = lessons.filter(({ state }) => state === "checked");
  const open = lessons.reduce((sum, lesson) => sum + lesson.open, 0);
  const remarks = new Map<string, string[]>();
  for (const { id, state, label, note } of lessons) {
    if (state === "checked" && !note) continue;
    const remark = note ? `${label} (${note.replace(/\.$/, "")})` : label;
    addTo(remarks, remark, id);
  }
  const found = checked.length + open > 0 ? `, with ${count(open, "open finding")}` : "";
  return [
    `Fact check: ${checked.length} of ${count(lessons.length, "lesson")} checked${found}.`,
    ...[...remarks].flatMap(([remark, ids]) => named(`  ${remark}`, ids)),
    ...(lessons.some(({ state }) => state !== "checked" && state !== "simulated")
      ? [`Check the rest: ${command("fact-check", name)}`]
      : []),
  ];
}

/** The same, for a command that does not list the findings themselves. */
export function summariseFacts(facts: FactsView, name: string): string[] {
  const hasOpen = facts.lessons.some(({ open }) => open > 0);
  return [
    ...describeFacts(facts, name),
    ...(hasOpen ? [`Read the findings: ${command("findings", name)}`] : []),
  ];
}
