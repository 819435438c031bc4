import {
  type CourseRef,
  type CourseRequest,
  courseWorkflow,
  createCourse,
  startCourse,
  uploadInto,
} from "@dogear/course";
import type { Database } from "@dogear/db";
import type { CourseFile } from "@dogear/formats/archive";
import { chooseModel, openModels, readModelSettings } from "@dogear/llm";
import { Executor, listDocuments, readContent } from "@dogear/state";

export const ACTOR = "the benchmark";

const LESSONS_PER_MODULE = 20;
const BRIEF = `# Brief: Pots

## Basics
Making pots by hand.

## Audience
Adults who have never touched clay.

## Content and pedagogy
Every lesson ends at the table.

## Voice
Calm and plain.
`;

const file = (path: string, text: string): CourseFile => ({ path, bytes: Buffer.from(text) });

/** A brief and a curriculum of this many lessons. Given a text, every lesson has a file of it, under its own title. */
export function courseFiles(lessons: number, text?: string): CourseFile[] {
  const lines = ["title: Pots", "modules:"];
  const files = [file("COURSE-BRIEF.md", BRIEF)];
  for (let index = 0; index < lessons; index++) {
    const [module, place] = [Math.floor(index / LESSONS_PER_MODULE) + 1, (index % LESSONS_PER_MODULE) + 1];
    const [id, title] = [`${module}.${place}`, `Pot ${index + 1}`];
    if (place === 1) lines.push(`  - id: ${module}`, `    title: Shelf ${module}`, "    lessons:");
    lines.push(`      - id: "${id}"`, `        title: ${title}`, "        key_concepts: [wedging, drying]");
    if (text) files.push(file(`lessons/${id}-pot-${index + 1}.md`, `# ${title}\n\n${text}`));
  }
  return [...files, file("curriculum.yaml", `${lines.join("\n")}\n`)];
}

export function importCourse(db: Database, name: string, lessons: number, text?: string): Promise<CourseRef> {
  return createCourse(db, ACTOR, { name, folder: courseFiles(lessons, text) });
}

/** Makes every lesson stale. */
export async function changeAudience(db: Database, course: CourseRef): Promise<void> {
  const brief = BRIEF.replace("never touched clay", "thrown pots for years");
  await uploadInto(db, course, ACTOR, { folder: [file("COURSE-BRIEF.md", brief)] });
}

/** Runs a new course in this process, with the demo model, until it stops. With `waits`, that is at its first call. */
export async function writeCourse(
  db: Database,
  name: string,
  lessons: number,
  { waits = false, ...request }: CourseRequest & { waits?: boolean } = {},
) {
  const course = await importCourse(db, name, lessons);
  const settings = readModelSettings({ DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" });
  const holder = { name: ACTOR, kind: "terminal", leaseMs: 60_000 } as const;
  const model = await chooseModel(settings);
  const started = await startCourse(db, course, { actor: ACTOR, model, request, holder });
  if (started.kind !== "started" || !started.lease) throw new Error(`${course.slug} did not start.`);
  // A start refuses a budget that is too small for one call.
  if (waits)
    await db.prisma.run.updateMany({ where: { workspaceId: course.id }, data: { budgetMicros: 100 } });
  const executor = new Executor({ db, holder, workflows: [courseWorkflow(openModels(settings))] });
  await executor.execute(started.lease).done.finally(() => executor.close());
  return course;
}

/** What the demo wrote for a course's first lesson, without its heading and its label, made up to 10 KB. */
export async function lessonText(db: Database, course: CourseRef): Promise<string> {
  const lesson = (await listDocuments(db.prisma, course.id)).find(({ kind }) => kind === "lesson");
  if (!lesson) throw new Error(`${course.slug} has no lesson.`);
  const text = (await readContent(db.prisma, lesson))
    .toString()
    .replace(/^# .*|^.*dogear:simulated.*$/gm, "");
  return text.repeat(Math.ceil(10_000 / text.length)).slice(0, 10_000);
}
