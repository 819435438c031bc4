import { validateCourse, verifyCourse } from "@dogear/course";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import { summariseFacts } from "../terminal/describe-findings.ts";
import type { Output } from "../terminal/output.ts";
import { count, named, table } from "../terminal/words.ts";
import { withWorkspace } from "../workspace/with-workspace.ts";

export function verify(out: Output, name: string, flags: CourseFlags): Promise<number> {
  return withWorkspace(out, name, flags, async ({ db, ref, prepareToVerify }) => {
    const next = await prepareToVerify();
    const damage = await verifyCourse(db, ref);
    if (damage.length === 0) out.say(`Every checksum of ${ref.slug} holds.`);
    else out.say(...damage, `A resume uses none of that. ${next}`);
    out.answer({ slug: ref.slug, intact: damage.length === 0, damage });
    return damage.length === 0 ? EXIT.done : EXIT.failed;
  });
}

export function validate(out: Output, name: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async ({ db, course }) => {
    const report = await validateCourse(db, course);
    const tallies = report.tallies.map(
      ({ done, total, heading }) => `${done}/${total} ${heading.toLowerCase()}`,
    );
    const open = new Map(
      report.facts.lessons.map(({ id, open }) => [id, open && count(open, "open finding")]),
    );
    const scores = report.lessons.map(({ id, title, score, passed, advisory, findings }) => [
      `  ${id} ${title}`,
      String(score).padStart(3),
      [open.get(id), !passed && `${advisory ? "advice" : "flagged"}: ${findings[0] ?? ""}`]
        .filter(Boolean)
        .join("; "),
    ]);
    out.say(
      ...table(scores),
      ...report.missing,
      ...named("Flagged", report.flagged),
      ...named("Stale", report.stale),
      ...named("Simulated", report.simulated),
      ...summariseFacts(report.facts, name),
      `${course.slug} is ${report.complete ? "complete" : "incomplete"}: ${tallies.join(", ")}.`,
      ...(report.averageScore === null
        ? []
        : [`Its lessons score ${report.averageScore} out of 100 on average.`]),
    );
    out.answer(report);
    return report.complete ? EXIT.done : EXIT.failed;
  });
}
