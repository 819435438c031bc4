import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { checkLesson } from "@dogear/formats/quality";
import { parseQuiz, spreadAnswers, writtenQuiz } from "@dogear/formats/quiz";
import { openModels, readModelSettings } from "@dogear/llm";
import { deferred } from "@dogear/state";
import { courseAnswer, kindOf } from "@dogear/testing/course-answers";
import { fixture } from "@dogear/testing/course-files";
import { type FakeProviderOptions, type FakeRequest, startFakeProvider } from "@dogear/testing/fake-provider";
import { describe, expect, onTestFinished } from "vitest";
import { courseWorkflow, validateCourse } from "../src/index.ts";
import { BRIEF, curriculum } from "./support/files.ts";
import { Studio, test } from "./support/studio.ts";
import { callOf, REAL } from "./support/test-course.ts";

const reply = (name: string) => readFileSync(fixture(`replies/${name}`), "utf8");
const LESSON = reply("think-lesson.md").replace(/^.*<\/think>\s*/s, "");
const ONE_LESSON = { "curriculum.yaml": curriculum({ Pickling: ["Checking a batch"] }) };
const LESSONS_ONLY = { options: { onlyLessons: true } };

function answerWith({ fake }: Studio, kind: string, text: string): void {
  fake.script(({ subject }) =>
    kindOf(subject)?.replace("rewrite", "lesson") === kind ? { text } : undefined,
  );
}

test.for(["think-lesson.md", "fenced-lesson.md", "chatty-lesson.md"])(
  "of the reply %s, only the lesson is stored, from one call",
  async (name, { studio }) => {
    answerWith(studio, "lesson", reply(name));
    const course = await studio.import(ONE_LESSON);
    expect(await course.generate(LESSONS_ONLY)).toEqual(["lesson Checking a batch"]);
    expect((await course.read("lessons/1.1-checking-a-batch.md")).trimEnd()).toBe(LESSON.trimEnd());
  },
);

test("a refusal is not a lesson, and the failure quotes it", async ({ studio }) => {
  answerWith(studio, "lesson", "I'm sorry, but I can't help with that request.");
  const course = await studio.import(ONE_LESSON);
  expect(await course.generate(LESSONS_ONLY, "failed")).toHaveLength(3);
  expect((await course.view()).lessons).toMatchObject([
    { done: false, detail: expect.stringContaining("can't help") },
  ]);
});

test("a rewrite that is refused leaves the draft, flagged", async ({ studio }) => {
  studio.fake.script(({ subject }) => ({
    text: kindOf(subject) === "lesson" ? "# Checking a batch\n\nLook at it.\n" : "What should change?",
  }));
  const course = await studio.import(ONE_LESSON);
  await course.generate(LESSONS_ONLY);
  expect((await course.view()).lessons).toMatchObject([{ done: true, flagged: true }]);
});

describe("a lesson in the wrong language", () => {
  const inPortuguese = {
    "curriculum.yaml": `language: pt-BR\n${curriculum({ Conservas: ["Avaliar um lote"] })}`,
  };

  test("is written again, and flagged with both languages named if that does not help", async ({
    studio,
  }) => {
    studio.fake.script(({ subject }) =>
      kindOf(subject) === "lesson" ? { text: reply("wrong-language.md") } : undefined,
    );
    const mended = await studio.import(inPortuguese);
    expect(await mended.generate(LESSONS_ONLY)).toEqual([
      "lesson Avaliar um lote",
      "rewrite Avaliar um lote",
    ]);
    expect((await validateCourse(studio.db, mended.ref)).flagged).toEqual([]);

    answerWith(studio, "lesson", reply("wrong-language.md"));
    const stubborn = await studio.import(inPortuguese);
    await stubborn.generate(LESSONS_ONLY);
    const { flagged, lessons } = await validateCourse(studio.db, stubborn.ref);
    expect(flagged).toEqual(["Lesson 1.1"]);
    expect(lessons[0].findings[0]).toMatch(/Brazilian Portuguese.*It is in English/);
  });

  test("is told by the brief's own language where none is named", async ({ studio }) => {
    answerWith(studio, "lesson", reply("wrong-language.md"));
    const brief = readFileSync(fixture("pao-em-casa/COURSE-BRIEF.md"), "utf8");
    const course = await studio.import({ ...ONE_LESSON, "COURSE-BRIEF.md": brief });
    await course.generate({ options: { onlyLessons: true, revisions: 0 } });
    expect((await course.view()).lessons).toMatchObject([{ flagged: true }]);
  });

  const TEXTS = {
    en: LESSON,
    pt: "Antes de abrir o pote, observe a cor do líquido e anote a hora, porque amanhã você vai querer comparar. ".repeat(
      7,
    ),
    es: "Antes de abrir el frasco, mira el color del líquido y anota la hora, porque mañana querrás compararlo. ".repeat(
      7,
    ),
    ru: "Прежде чем открыть банку, посмотрите на цвет рассола и запишите время, чтобы завтра было с чем сравнить. ".repeat(
      7,
    ),
    zh: "先运行 git status 查看 working tree 的状态，再决定要不要提交这些修改。".repeat(16),
    ja: "まず git status を実行して、どのファイルが変更されたかを確かめましょう。".repeat(16),
    fi: "Ennen kuin avaat purkin, katso nesteen väriä ja kirjoita kellonaika muistiin, jotta voit verrata huomenna. ".repeat(
      7,
    ),
  };
  test.for(Object.keys(TEXTS))("is told from one in %s", (wanted) => {
    const passing = Object.entries(TEXTS).flatMap(([tag, text]) =>
      checkLesson(text, wanted).wrongLanguage ? [] : tag,
    );
    // The detector has no Finnish, so there it can only rule out English and other scripts.
    expect(passing).toEqual(wanted === "fi" ? ["pt", "es", "fi"] : [wanted]);
  });
});

test.for(["think-json.txt", "quiz-key.txt", "quiz-latex.txt", "quiz-letters.txt"])(
  "the quiz %s is right after one call",
  async (name, { studio }) => {
    answerWith(studio, "quiz", reply(name));
    const course = await studio.import(ONE_LESSON);
    expect((await course.generate()).filter((call) => call.startsWith("quiz"))).toHaveLength(1);
    const { questions = [] } = parseQuiz((await course.document("quiz:1")).text) ?? {};

    for (const { options, answer, explanation } of questions.slice(0, 4)) {
      expect(options[answer]).toBe("Measure it");
      if (name === "quiz-letters.txt") expect(explanation).toMatch(new RegExp(`^${"ABCD"[answer]} is right`));
    }
    expect(new Set(questions.map(({ answer }) => answer)).size).toBe(4);
    if (name === "quiz-latex.txt")
      expect(questions[4].question).toBe(String.raw`What is $\frac{1}{2} \times 8$?`);
  },
);

test("an answer that was saved before questions had kinds still makes its quiz", async ({ studio }) => {
  const models = openModels(readModelSettings(studio.fake.env("anthropic")));
  const asked = { question: "Why?", options: ["Salt", "Heat"], answer: 1, explanation: "So." };
  const replayed = async () => ({ value: { title: "Old", questions: [asked] }, model: "anthropic:old" });
  const use = (model) => ({ ...models.use(model), value: replayed });
  const course = await Object.assign(studio, { workflow: courseWorkflow({ ...models, use }) }).finished(
    ONE_LESSON,
  );
  const [{ options, answer }] = (await course.document("quiz:1")).quiz.questions;
  expect(options[answer]).toBe("Heat");
});

describe("a quiz's question", () => {
  const OPTIONS = ["Salt", "Heat", "Time", "Light"];
  const read = (fields: object) =>
    writtenQuiz.safeParse({
      title: "Q",
      questions: [{ question: "Why?", options: OPTIONS, answer: 0, explanation: "So.", ...fields }],
    }).data;

  test.for([
    [{ answer: "c)" }, 2],
    [{ answer: "Time" }, 2],
    [{ answer: "2" }, 2],
    [{ answer: "B) Heat", options: ["A) Salt", "B) Heat", "C) Time", "D) Light"] }, 1],
    [{ answer: "D", options: { A: "Salt", B: "Heat", C: "Time", D: "Light" } }, 3],
    [{ answer: "Heat", options: ["A - Salt", "B - Heat", "C - Time", "D - Light"] }, 1],
    [{ answer: "Heat", options: ["**A)** Salt", "**B)** Heat", "**C)** Time", "**D)** Light"] }, 1],
    [{ answer: "1.5", options: ["1.5", "2.5", "3.5", "4.5"] }, 0],
    [{ answer: "1", options: ["1. Salt", "2. Heat", "3. Time", "4. Light"] }, undefined],
    [{ answer: "2", options: ["2", "4", "6", "8"] }, undefined],
    [{ answer: "A", options: ["C", "A", "D", "B"] }, undefined],
  ] as const)("with %j has the answer %s", ([fields, answer]) => {
    expect(read(fields)?.questions[0].answer).toBe(answer);
  });

  test.for([
    [{ options: ["Salt", "Heat", "Time", "All of the above"] }, false],
    [{ options: ["Salt", "Heat", "Time", "Both A and B"] }, false],
    [{ explanation: "The first option is right." }, false],
    [{ explanation: "A keeps the water out." }, false],
    [{ explanation: "Option A is right. B draws no water." }, false],
    [{ options: ["Salt", "Heat", "Time", "All the above are correct"] }, false],
    [{ explanation: "It is rich in ascorbic acid (vitamin C)." }, false],
    [{ explanation: "C is compiled ahead of time." }, false],
    [{ explanation: "A correctly puts salt first." }, false],
    [{ explanation: "a) is right." }, false],
    [{ explanation: "Первый вариант верен." }, false],
    [{ explanation: "A pinch draws the water out." }, true],
  ] as const)("with %j is shuffled: %s", ([fields, isShuffled]) => {
    const [question] = read(fields)?.questions ?? [];
    const questions = ["a", "b", "c", "d"].map((each) => ({ ...question, question: `Why ${each}?` }));
    const spread = spreadAnswers({ title: "Q", questions }).questions;
    expect(spread.some(({ answer }) => answer !== 0)).toBe(isShuffled);
    expect(new Set(spread.map(({ explanation }) => explanation))).toEqual(new Set([question.explanation]));
  });
});

describe("on a small model", () => {
  const source = (name: string) =>
    Array.from({ length: 600 }, (_, index) => `Pot ${index} of the ${name} dries slowly under a cloth.`).join(
      " ",
    );
  const FILES = {
    "COURSE-BRIEF.md": BRIEF.replace("Calm and plain.", "").replace(
      "never touched clay.",
      "never touched clay. ".repeat(400),
    ),
    "sources/wheel.md": source("wheel"),
    "sources/kiln.md": source("kiln"),
    "sources/motto.md": "Wet hands first.",
  };

  async function on({ rig, home }: Studio, options: FakeProviderOptions) {
    const fake = await startFakeProvider({ ...options, answer: courseAnswer, chunkCharacters: 1000 });
    onTestFinished(() => fake.close());
    const settings = readModelSettings({ ...fake.env("openai"), DOGEAR_RETRY_BASE_SECONDS: "0.001" });
    const studio = Object.assign(new Studio(rig, fake, home), {
      workflow: courseWorkflow(openModels(settings)),
    });
    const course = await studio.import(FILES);
    course.model = { ...REAL, ...settings.model };
    return { fake, course };
  }

  test.for([
    { server: "ollama" },
    { server: "ollama", tellsLimits: false },
    { server: "llama.cpp", tellsLimits: false },
  ] as const)(
    "%j takes a course from long sources to its end, and every word of them is read",
    async (options, { studio }) => {
      const { fake, course } = await on(studio, options);
      await course.generate({ options: { autoApprove: true, blueprint: true, concurrency: 1 } });

      const context = options.server === "ollama" ? 4096 : 8192;
      // The smaller has no room for even one card, and its course is written without.
      const { blueprint, lessons } = await course.view();
      expect(blueprint.cards).toBe(context === 4096 ? 0 : lessons.length);
      const fitting = fake.requests.filter(({ system, prompt }) => (system + prompt).length / 4 < context);
      expect(fake.requests.length - fitting.length).toBe(options.tellsLimits === false ? 1 : 0);
      expect(fitting.findLast(({ subject }) => kindOf(subject) === "curriculum")?.prompt).toContain(
        "Wet hands first.",
      );
      const read = fitting
        .flatMap(({ subject, prompt }) =>
          ["condense", "curriculum"].includes(kindOf(subject) ?? "") ? prompt : [],
        )
        .join();
      expect(new Set(read.match(/Pot \d+ of the \w+ dries/g)).size).toBe(1200);
      for (const { subject, format } of fitting.filter(({ subject }) => kindOf(subject) !== "condense"))
        expect(format?.type).toBe(
          ["extract", "curriculum", "blueprint", "quiz"].includes(kindOf(subject) ?? "")
            ? "json_schema"
            : undefined,
        );
    },
  );

  test("a model that fills all the room it is given still writes notes shorter than the piece", async ({
    studio,
  }) => {
    const { fake, course } = await on(studio, { server: "ollama" });
    fake.script(({ subject, format }) => {
      if (kindOf(subject) !== "condense") return undefined;
      const { maxItems, items } = format.schema.properties.notes;
      const note = (index) =>
        createHash("shake256", { outputLength: items.maxLength / 2 }).update(`${index}`);
      const notes = Array.from({ length: maxItems }, (_, index) => note(index).digest("hex"));
      return { text: JSON.stringify({ notes }) };
    });
    await course.generate({}, "waiting");
    expect((await course.view()).run?.reason?.code).toBe("answer");
  });

  test("after a curriculum is turned down, the model is kept to the size that the brief gives", async ({
    studio,
  }) => {
    const { fake, course } = await on(studio, { server: "ollama" });
    await course.write({
      "COURSE-BRIEF.md": `${FILES["COURSE-BRIEF.md"]}\n\n## Format\n\nThe course has 7 lessons.\n`,
    });
    await course.sync();
    const isDraft = ({ subject }) => kindOf(subject) === "curriculum";
    fake.script((request) =>
      isDraft(request) && request.nth === 1 ? { text: '{"modules":[]}' } : undefined,
    );
    await course.generate({}, "waiting");
    const bounds = fake.requests
      .filter(isDraft)
      .map(({ format }) => format.schema.properties.modules.maxItems);
    expect(bounds).toEqual([30, 3]);
  });

  test("a takeover goes on in small pieces, and condenses none of them again", async ({ studio }) => {
    const { fake, course } = await on(studio, {
      server: "llama.cpp",
      contextTokens: 4096,
      tellsLimits: false,
    });
    await course.write({ "sources/glaze.md": source("glaze"), "sources/slip.md": source("slip") });
    await course.sync();
    const isCondensed = ({ subject, status }: FakeRequest) =>
      kindOf(subject) === "condense" && status === 200;
    fake.script(() => (fake.requests.filter(isCondensed).length === 3 ? { end: "no-response" } : undefined));
    const run = await course.start({ options: { concurrency: 1 } });
    await fake.waitFor(
      (request, all) => all.filter(isCondensed).length === 3 && request.status === undefined,
    );
    await run.crash();
    fake.script();

    expect(await run.takeOver()).toMatchObject({ status: "waiting", reasonCode: "answer" });
    const pieces = fake.requests.filter(isCondensed).map(({ subject }) => subject);
    expect(pieces).toEqual([...new Set(pieces)]);
  });

  test("notes that do not get shorter fail the run, rather than be cut", async ({ studio }) => {
    const { fake, course } = await on(studio, { server: "vllm", contextTokens: 5000 });
    fake.script(({ prompt }) => {
      const piece = /<source_material>\n(.*)\n<\/source_material>/s.exec(prompt)?.[1] ?? "";
      return { text: JSON.stringify({ notes: [piece.slice(0, 7000)] }) };
    });
    await course.generate({}, "failed");
    expect((await course.view()).run?.reason?.code).toBe("not-condensed");
  });
});

test("reasoning is in the price, and shows as thinking until the first word", async ({ studio }) => {
  const course = await studio.import(ONE_LESSON);
  const plain = (await course.quote(LESSONS_ONLY)).estimateUsd ?? 0;
  course.model = { ...REAL, reasons: true };
  expect((await course.quote(LESSONS_ONLY)).estimateUsd).toBeCloseTo(plain + (1500 * 15) / 1e6, 6);

  const { promise: until, resolve: release } = deferred();
  studio.fake.script(() => ({ reasoning: { tokens: 9000 }, hold: { after: 0, until } }));
  const run = await course.start(LESSONS_ONLY);
  await expect.poll(() => course.view()).toMatchObject({ thinking: true, lessons: [{ thinking: true }] });
  release();
  await run.ended();
  expect(await course.view()).toMatchObject({ status: "completed", thinking: false });
  expect(studio.fake.requests.map(callOf)).toEqual(["lesson Checking a batch"]);
});
