import { dismissFindings, type FactsView, factsView, listSuggestions } from "@dogear/course";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import { describeFacts, describeFinding } from "../terminal/describe-findings.ts";
import type { Output } from "../terminal/output.ts";
import { command, table } from "../terminal/words.ts";

interface FindingsFlags extends CourseFlags {
  dismiss?: string[];
  reopen?: string[];
  dismissed?: boolean;
}

/** Lists what the fact check found. A plain listing fails while any finding is open, so a script can wait for none. */
export function findings(out: Output, name: string, flags: FindingsFlags): Promise<number> {
  const { dismiss, reopen } = flags;
  return withCourse(out, name, flags, async (opened) => {
    if (dismiss) await dismissFindings(opened, dismiss, true);
    if (reopen) await dismissFindings(opened, reopen, false);
    const facts = await factsView(opened.db, opened.course);
    const shown = facts.findings.filter(({ dismissedBy }) => flags.dismissed || dismissedBy === undefined);
    const suggested = new Set((await listSuggestions(opened.db, opened.course)).map(({ lesson }) => lesson));
    const moves = nextMoves(facts, suggested, name);
    out.say(...shown.flatMap(describeFinding), ...describeFacts(facts, name), ...moves);
    out.answer({ slug: opened.course.slug, ...facts });
    return facts.lessons.some(({ open }) => open > 0) && !dismiss && !reopen ? EXIT.failed : EXIT.done;
  });
}

/** A lesson with a suggestion waiting may have its fix already, and so another is not offered. */
function nextMoves({ findings }: FactsView, suggested: ReadonlySet<string>, name: string): string[] {
  const all = findings.filter(({ dismissedBy }) => dismissedBy === undefined);
  const [open] = all;
  const unfixed = all.find(({ lesson }) => !suggested.has(lesson));
  const dismissed = findings.find(({ dismissedBy }) => dismissedBy !== undefined);
  const moves = [
    all.find(({ lesson }) => suggested.has(lesson)) && [
      "See the suggested changes:",
      command("suggestions", name),
    ],
    unfixed && ["Have a fix suggested:", command("findings", name, "--fix", unfixed.id)],
    open && ["Dismiss one:", command("findings", name, "--dismiss", open.id)],
    dismissed && ["See those that were dismissed:", command("findings", name, "--dismissed")],
    dismissed && ["Take a dismissal back:", command("findings", name, "--reopen", dismissed.id)],
  ];
  return table(moves.filter((move) => move !== undefined));
}
