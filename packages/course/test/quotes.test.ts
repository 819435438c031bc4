import { sizeIn } from "@dogear/formats/brief";
import { courseAnswer, kindOf } from "@dogear/testing/course-answers";
import { describe, expect } from "vitest";
import { createSampleCourse } from "../src/index.ts";
import { BRIEF, CLAY, curriculum } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { removeRecoveryState } from "./support/tamper.ts";
import { DEMO, REAL, TestCourse } from "./support/test-course.ts";

const ONCE = { options: { revisions: 0 } };
const UNSEEN = { options: { revisions: 0, autoApprove: true }, budgetUsd: null };

/** What the provider has billed since this many requests. */
function billOf({ fake }: Studio, from = 0): number {
  const micros = fake.requests
    .slice(from)
    .flatMap(({ billed }) => Object.entries(billed).map(([kind, tokens]) => tokens * REAL.rates[kind]));
  return micros.reduce((sum, each) => sum + each, 0) / 1e6;
}

/** Quotes, writes, and expects the bill inside the range. Resolves to how far it is from "about". */
async function tryQuote(course: TestCourse, request, status?: string): Promise<number> {
  const before = course.studio.fake.requests.length;
  const { lowUsd, usd, highUsd } = (await course.quote(request)).estimate;
  await course.generate(request, status);
  const bill = billOf(course.studio, before);
  expect(bill).toBeGreaterThan(lowUsd);
  expect(bill).toBeLessThan(highUsd);
  return Math.abs(bill / usd - 1);
}

const withSources = (sentence: string, characters: number) => ({
  "COURSE-BRIEF.md": `${BRIEF}\n## Format\n\nSix lessons.\n`,
  "sources/book.md": Array.from({ length: characters / sentence.length }, (_, at) => sentence + at).join(
    "\n",
  ),
});

test("a model's first course teaches the price of its next, and cleanup takes none of that", async ({
  studio,
}) => {
  studio.fake.script(() => ({ reasoning: { tokens: 500, style: "silent" } }));
  const next = await studio.import({
    ...CLAY,
    "curriculum.yaml": curriculum({ Glazes: ["Ash", "Salt", "Tin"] }),
  });
  const unseen = (await next.quote(ONCE)).estimate;
  await studio.finished();
  await removeRecoveryState(studio.db);
  await studio.db.prisma.attemptPrompt.deleteMany();

  const learnt = (await next.quote(ONCE)).estimate;
  expect(learnt.highUsd - learnt.lowUsd).toBeLessThan((unseen.highUsd - unseen.lowUsd) * 0.75);
  expect(await tryQuote(next, ONCE)).toBeLessThan(0.25);

  const other = await studio.import();
  const own = (await other.quote()).estimateUsd;
  other.model = { ...REAL, name: "claude-other" };
  expect((await other.quote()).estimateUsd).toBeGreaterThan(own * 1.5);
});

test("a model whose drafts fail their check is quoted with its rewrites", async ({ studio }) => {
  studio.fake.script((request) =>
    kindOf(request.subject) === "lesson"
      ? { text: courseAnswer(request).replace(/^#{2,} /gm, "") }
      : undefined,
  );
  await studio.finished();
  expect(await tryQuote(await studio.import(), {})).toBeLessThan(0.25);
});

test.for([
  ["Chinese", "揉泥的时候要把空气全部排出去，否则烧制时会裂开。"],
  ["Cyrillic", "Глину нужно промять так, чтобы в ней не осталось воздуха. "],
])(
  "%s sources are billed inside their range, and a redraft does not price their notes again",
  async ([, sentence], { studio }) => {
    const course = await studio.import(withSources(sentence, 400_000));
    const first = (await course.quote(ONCE)).estimate;
    expect(first.assumedLessons).toBe(6);
    await course.generate({ ...ONCE, budgetUsd: null }, "waiting");
    const condensing = billOf(studio);

    const redraft = { choices: { redraft: "More on glazes." } };
    const again = (await course.quote(redraft)).estimateUsd;
    expect(first.usd - again).toBeGreaterThan(condensing / 2);
    await tryQuote(course, { ...UNSEEN, ...redraft });
    expect(billOf(studio)).toBeGreaterThan(first.lowUsd);
    expect(billOf(studio)).toBeLessThan(first.highUsd);
  },
);

test("a course in English teaches what a model's tokenizer makes of Chinese", async ({ studio }) => {
  const chinese = await studio.import(
    withSources("揉泥的时候要把空气全部排出去，否则烧制时会裂开。", 200_000),
  );
  const tokens = async () => (await chinese.quote(ONCE)).estimate.tokens;
  await studio.finished();
  const probed = await tokens();
  await studio.db.pool.query("UPDATE attempt SET sample = (sample::jsonb - 'probes')::text");
  // The fake bills a token for each of these characters, and their three bytes would be taken for three quarters.
  expect(probed - (await tokens())).toBeGreaterThan(200_000 * 0.15);
});

test("notes that cleanup has taken are priced again", async ({ studio }) => {
  const course = await studio.import(withSources("Wedge the clay until no air is left in it. ", 200_000));
  await course.generate(ONCE, "waiting");
  const redraft = { choices: { redraft: "Make it ten lessons." } };
  const kept = (await course.quote(redraft)).estimate;
  expect(kept.assumedLessons).toBe(10);
  await removeRecoveryState(studio.db);
  const bought = billOf(studio) - billOf(studio, studio.fake.requests.length - 1);
  expect(((await course.quote(redraft)).estimateUsd - kept.usd) / bought).toBeCloseTo(1, 0.7);
});

describe("a resume", () => {
  const ONE = { ...CLAY, "curriculum.yaml": curriculum({ Shaping: ["Wedging"] }) };
  const LESSON = { options: { onlyLessons: true, revisions: 1 } };

  test("it prices only the rest of a draft, unless it starts fresh", async ({ studio }) => {
    const course = await studio.import(ONE);
    const whole = (await course.quote(LESSON)).estimateUsd;
    await course.pauseDuring("lesson Wedging", LESSON);
    // The 250 tokens of the draft are sent back at $3 a million, and not bought again at $15.
    expect(whole - (await course.quote()).estimateUsd).toBeCloseTo(0.0026, 3);
    expect((await course.quote({ ...LESSON, choices: { drift: "fresh" } })).estimateUsd).toBe(whole);
  });

  test("it prices a rewrite that is under way, and not the finished call before it", async ({ studio }) => {
    studio.fake.script(({ subject }) =>
      kindOf(subject) === "lesson"
        ? { text: `# Wedging\n\n${"Fold it over and press.".padEnd(99, "!")}` }
        : { end: "no-response" },
    );
    const course = await studio.import(ONE);
    const run = await course.start(LESSON);
    await studio.fake.waitFor(({ subject }) => kindOf(subject) === "rewrite");
    await run.pause();
    const twice = (await course.quote({ ...LESSON, choices: { drift: "fresh" } })).estimate;
    const rest = (await course.quote()).estimate;
    expect(rest.lowUsd).toBeGreaterThan(0);
    expect(rest.highUsd).toBeLessThan(twice.highUsd);
  });
});

test("the sample course costs the demo what it was quoted", async ({ studio }) => {
  const course = new TestCourse(studio, await createSampleCourse(studio.db, "someone"));
  course.model = DEMO;
  const { estimateUsd } = await course.quote();
  await course.generate();
  expect((await course.view()).cost.spentUsd / estimateUsd).toBeCloseTo(1, 1);
});

test.for([
  ["Six lessons, with a quiz.", 6],
  ["Twenty-four short, practical lessons", 24],
  ["About 8 to 10 lessons of 15 minutes.", [8, 10]],
  ["Twelve 5-minute lessons", 12],
  ["**Number of lessons:** 14", 14],
  ["Three modules of four lessons each.", 12],
  ["4 modules, 3–5 lessons per module", [12, 20]],
  ["Five modules with 18 lessons in total", 18],
  ["Two lessons a week for six weeks", 12],
  ["The first three lessons are free. There are 9 lessons.", 9],
  ["Curso de oito aulas curtas, depois dos módulos de base.", 8],
  ["Dos módulos con cinco lecciones cada uno", 10],
  ["Zwölf Lektionen", 12],
  ["Курс из шести уроков.", 6],
  ["Два модуля по три урока", 6],
  ["全课程共十二节课。", 12],
  ["两个模块，每个模块三节课", 6],
  ["Written lessons of about ten minutes, with a quiz after each module.", undefined],
  ["Add two more lessons on glazes.", undefined],
  ["Lessons: 10 minutes each", undefined],
  ["Ten minute lessons", undefined],
  ["In 2024 lessons moved online.", undefined],
  ["Two lessons a week", undefined],
])("%s asks for %j lessons", ([text, lessons]) => {
  expect(sizeIn(text).lessons).toEqual(typeof lessons === "number" ? [lessons, lessons] : lessons);
});
