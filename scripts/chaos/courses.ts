import type { CourseFile } from "@dogear/formats/archive";
import type { Protocol } from "@dogear/testing/fake-provider";
import { Dice } from "./dice.ts";

export interface CoursePlan {
  number: number;
  slug: string;
  protocol: Protocol;
  lessonTitles: string[];
  /** Less than the course costs, so that a budget which is not enforced is passed. */
  budgetMicros: number | null;
  files: CourseFile[];
}

// Long enough for the shared prefix to be cached, so that calls go through the cache's gate.
const AUDIENCE = "Adults who cook most days, and have never baked a loaf of their own. ".repeat(40);

/** The nth course of a seed. Every title names the course, so every request in the provider's log does. */
export function planCourse(seed: number, number: number): CoursePlan {
  const dice = new Dice(seed, `course ${number}`);
  const named = (what: string) => `${what} of course ${number}`;
  // A run can stop one quiz's reservation short of its budget, so a course must cost several of those to show anything.
  const hasBudget = number % 3 === 0;
  const modules = [1, 2].map((part) => ({
    id: `${part}`,
    title: named(`Part ${part}`),
    lessons: Array.from({ length: hasBudget ? dice.between(6, 8) : dice.between(3, 5) }, (_, index) => ({
      id: `${part}.${index + 1}`,
      title: named(`Technique ${part}-${index + 1}`),
    })),
  }));
  const protocol = number % 2 === 0 ? "openai" : "anthropic";
  const title = named("The bread");
  const brief = [
    `# ${title}`,
    "## Basics\n\nBaking good bread in an ordinary kitchen.",
    `## Audience\n\n${AUDIENCE}`,
    "## Content and pedagogy\n\nEvery lesson ends with something to bake that day.",
    "## Voice\n\nCalm and practical.\n",
  ].join("\n\n");

  return {
    number,
    slug: `course-${number}`,
    protocol,
    lessonTitles: modules.flatMap(({ lessons }) => lessons.map((lesson) => lesson.title)),
    budgetMicros: hasBudget ? budgetFor(protocol, dice) : null,
    files: [
      { path: "COURSE-BRIEF.md", bytes: Buffer.from(brief) },
      { path: "curriculum.yaml", bytes: Buffer.from(JSON.stringify({ title, modules }, null, 2)) },
    ],
  };
}

/** About what its lessons would cost if nothing went wrong. */
function budgetFor(protocol: Protocol, dice: Dice): number {
  return protocol === "anthropic" ? dice.between(200_000, 240_000) : dice.between(130_000, 160_000);
}

export function courseNumberOf({ subject }: { subject: string }): number {
  const number = / of course (\d+)"/.exec(subject)?.[1];
  if (number === undefined) throw new Error(`The request "${subject}" names no course.`);
  return Number(number);
}
