import { type Coverage, coverageView, moveSections } from "@dogear/course";
import { describeRole } from "@dogear/course/section-roles";
import { badInput } from "@dogear/errors";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import { describeCoverage } from "../terminal/describe-material.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, lessonName, table } from "../terminal/words.ts";

interface SectionsFlags extends CourseFlags {
  move?: string[];
  to?: string;
  lesson?: string;
  uncovered?: boolean;
}

export function sections(out: Output, name: string, flags: SectionsFlags): Promise<number> {
  const { move, to } = flags;
  if ((move === undefined) !== (to === undefined)) {
    const hint =
      "Name the sections with --move, and give --to a lesson's number, not-for-learners or nowhere.";
    throw badInput("bad-usage", "--move and --to go together.", hint);
  }

  return withCourse(out, name, flags, async (opened) => {
    if (move && to !== undefined) out.warn(await moveSections(opened, { sections: move, to }));
    const { slug } = opened.course;
    const coverage = await coverageView(opened.db, opened.course);
    if (flags.lesson !== undefined) {
      const lesson = coverage.lessons.find(({ id }) => id === flags.lesson);
      const hint = `\`dogear plan ${slug}\` lists the lessons by their numbers.`;
      if (!lesson) throw badInput("unknown-lesson", `${slug} has no lesson "${flags.lesson}".`, hint);
      out.say(...describeGiven(lesson, coverage));
      out.answer({ slug, ...lesson });
      return EXIT.done;
    }

    const listed = coverage.sections.filter(({ standing }) => !flags.uncovered || standing === "uncovered");
    const shown = listed.filter(({ id, path }) => !move || move.includes(id) || move.includes(path));
    out.say(
      ...table(shown.map((section) => [`  ${reachOf(section)}`, section.id, section.place])),
      describeCoverage(coverage) ?? `${slug} has no material, or no lessons yet.`,
      ...(shown.length > 0 && !move
        ? [
            `To change that: ${command("sections", name, "--move", "ID", "--to", "1.2")}, or --to not-for-learners`,
          ]
        : []),
    );
    out.answer({ slug, ...coverage, sections: listed });
    return EXIT.done;
  });
}

function reachOf({ standing, lessons }: Coverage["sections"][number]): string {
  if (standing === "not-for-learners") return "not for learners";
  const reached = lessons.map(({ id, role }) =>
    role === "assigned" ? id : `${id} (${describeRole(role).short})`,
  );
  return reached.length > 3 ? count(reached.length, "lesson") : reached.join(", ") || "no lesson";
}

function describeGiven(lesson: Coverage["lessons"][number], { sections }: Coverage): string[] {
  const planned = sections.flatMap((section) =>
    section.lessons
      .filter(({ id }) => id === lesson.id)
      .map(({ role }) => ({ ...section, role, since: undefined })),
  );
  const given = lesson.given ?? planned;
  return [
    lesson.given
      ? `The sources of ${lessonName(lesson)}: ${count(given.length, "section")}.`
      : `${lessonName(lesson)} has no record of its sources. Written now, it would be given ${count(given.length, "section")}.`,
    ...table(
      given.map(({ role, path, place, heading, since }) => [
        `  ${describeRole(role).short}`,
        place ? `${path}, ${place}` : path,
        since ? `${heading} (${since} since)` : heading,
      ]),
    ),
  ];
}
