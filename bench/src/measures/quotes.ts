import assert from "node:assert/strict";
import { type CourseRequest, createCourse, quoteCourse, startCourse } from "@dogear/course";
import type { Rates } from "@dogear/llm";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import type { Bench } from "../harness/bench.ts";
import { defineMeasure } from "../harness/measure.ts";
import { median } from "../harness/statistics.ts";
import { author, tokenizer } from "../workloads/author.ts";
import { LANGUAGES, Speaker } from "../workloads/languages.ts";
import { ACTOR, type Course, Studio } from "../workloads/studio.ts";

type Script = keyof typeof LANGUAGES;
const SCRIPTS = ["Latin", "Cyrillic", "Chinese"] as const;

/** Neither is what a quote assumes of a model that it has not seen. With no rewrites, a range is at its narrowest. */
const MODELS = [
  {
    name: "terse",
    protocol: "anthropic",
    model: "claude-sonnet-4-6",
    encoding: "o200k_base",
    temper: { length: 0.7, careless: 0 },
    reasoning: 0,
    revisions: 0,
  },
  {
    name: "wordy",
    protocol: "openai",
    model: "gpt-5",
    encoding: "cl100k_base",
    temper: { length: 1.3, careless: 0.15 },
    reasoning: 800,
    revisions: 2,
  },
] as const;

interface Shape {
  script: Script;
  /** In characters. A course with sources has no curriculum, and a brief with gaps that asks for six lessons. */
  sources: number;
  review: boolean;
}

const SHAPES: Shape[] = [
  ...SCRIPTS.flatMap((script) =>
    [0, 200_000].flatMap((sources) => [false, true].map((review) => ({ script, sources, review }))),
  ),
  { script: "Chinese", sources: 1_000_000, review: false },
];

/** One quote beside the bill for its course. `after` is the script of the one course that the model had written. */
interface Trial {
  name: string;
  script: Script;
  after: Script | undefined;
  low: number;
  about: number;
  high: number;
  bill: number;
}

export const quotes = defineMeasure({
  name: "quotes",
  title: "Quotes, against the provider's bills",
  targets: [
    { name: "bills-outside-range", label: "bills outside their range", unit: "", atMost: 0 },
    {
      name: "quote-error",
      label: 'furthest from "about", after one course in the same script',
      unit: "%",
      atMost: 25,
    },
    {
      name: "quote-error-across-scripts",
      label: "the same, after one course in another script",
      unit: "%",
      atMost: 25,
    },
  ],

  async run(bench) {
    const trials: Trial[] = [];
    for (const model of MODELS) trials.push(...(await tryModel(bench, model)));

    const outside = trials.filter(({ low, high, bill }) => bill < low || bill > high);
    for (const each of outside) bench.say(`outside its range: ${JSON.stringify(each)}`);
    const unseen = errorsOf(trials.filter(({ after }) => after === undefined));
    const nearest = Math.max(...trials.map(({ bill, high }) => bill / high));
    return {
      "bills-outside-range": {
        value: outside.length,
        beside: `of ${trials.length} quotes; the highest bill is ${Math.round(nearest * 100)}% of its top. Before any course, the furthest is ${Math.round(unseen.value)}% from "about"`,
      },
      "quote-error": errorsOf(trials.filter(({ after, script }) => after === script)),
      "quote-error-across-scripts": errorsOf(trials.filter(({ after, script }) => after && after !== script)),
    };
  },
});

function errorsOf(trials: Trial[]) {
  const errors = trials.map(({ bill, about }) => Math.abs(bill / about - 1) * 100);
  const value = Math.max(...errors);
  const within = `${errors.filter((error) => error <= 25).length} of ${errors.length} within 25%`;
  return {
    value,
    beside: `${within}; median ${Math.round(median(errors))}%; furthest: ${trials[errors.indexOf(value)]?.name}`,
  };
}

async function tryModel(bench: Bench, model: (typeof MODELS)[number]): Promise<Trial[]> {
  const studio = await Studio.open(bench, {
    chunkCharacters: 100_000,
    protocol: model.protocol,
    env: { DOGEAR_MODEL: `${model.protocol}:${model.model}` },
    habits: { answer: author(model.temper), countTokens: tokenizer(model.encoding) },
  });
  if (model.reasoning > 0) {
    // A short task gets less thought than a lesson.
    const tokens = ({ prompt }: FakeRequest) =>
      model.reasoning * (prompt.includes("Aim for about") ? 1 : 0.5);
    studio.provider.script((request) => ({ reasoning: { tokens: tokens(request), style: "silent" } }));
  }
  await studio.installation.startWorker();
  const { db, provider } = studio;
  const { rates } = studio.model;
  assert(rates, `${model.model} has no price.`);

  // With no limit, so that a bill can pass its quote.
  const requestFor = ({ review }: Shape): CourseRequest => ({
    options: { review, revisions: model.revisions, autoApprove: true },
    budgetUsd: null,
  });
  async function write(course: Course, shape: Shape, rates: Rates): Promise<number> {
    const before = provider.requests.length;
    await startCourse(db, course, { actor: ACTOR, model: studio.model, request: requestFor(shape) });
    await studio.completed(course);
    return billOf(provider.requests.slice(before), rates);
  }

  const courses = [];
  for (const shape of SHAPES) {
    const name = [
      model.name,
      shape.script,
      shape.sources && `${shape.sources.toLocaleString("en")} characters`,
      shape.review && "panel",
    ]
      .filter(Boolean)
      .join(", ");
    courses.push({
      shape,
      name,
      course: await create(studio, name, shape, [3, 3]),
      quoted: [] as Omit<Trial, "bill">[],
    });
  }
  for (const after of [undefined, ...SCRIPTS]) {
    if (after) {
      await db.prisma.attempt.updateMany({ data: { sample: null } });
      const shape = { script: after, sources: 0, review: false };
      await write(await create(studio, `first ${after}`, shape, [4, 4, 4]), shape, rates);
    }
    for (const { shape, name, course, quoted } of courses) {
      const { lowUsd, usd, highUsd } = (await quoteCourse(db, course, studio.model, requestFor(shape)))
        .estimate;
      quoted.push({
        name,
        script: shape.script,
        after,
        low: Number(lowUsd),
        about: Number(usd),
        high: Number(highUsd),
      });
    }
  }

  const trials: Trial[] = [];
  for (const { shape, name, course, quoted } of courses) {
    const bill = await write(course, shape, rates);
    const shown = quoted.map(
      ({ after, low, about, high }) =>
        `${after ?? "unseen"} ${[low, about, high].map((usd) => usd.toFixed(2)).join("/")}`,
    );
    bench.say(`${name}: $${bill.toFixed(2)}. ${shown.join(", ")}`);
    trials.push(...quoted.map((quote) => ({ ...quote, bill })));
  }
  return trials;
}

function billOf(requests: readonly FakeRequest[], rates: Rates): number {
  const kinds = ["input", "cacheRead", "cacheWrite", "output"] as const;
  return requests
    .flatMap(({ billed }) => kinds.map((kind) => (billed[kind] * rates[kind]) / 1e6))
    .reduce((a, b) => a + b, 0);
}

async function create(
  { db }: Studio,
  name: string,
  { script, sources }: Shape,
  outline: number[],
): Promise<Course> {
  const language = LANGUAGES[script];
  const speaker = new Speaker(language, name);
  const title = speaker.title();
  const lessons = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      title: speaker.title(),
      objectives: [speaker.say(15)],
      durationMinutes: 8 + 2 * index,
    }));
  const modules = outline.map((count) => ({ title: speaker.title(), lessons: lessons(count) }));
  const files: Record<string, string> = sources
    ? {
        "sources/book.md": speaker.characters(sources * 0.8),
        "sources/talk.md": speaker.characters(sources * 0.2),
      }
    : { "curriculum.yaml": JSON.stringify({ title, modules }) };
  const sections = {
    basics: speaker.say(60),
    audience: speaker.say(120),
    ...(sources ? { format: language.sixLessons } : { pedagogy: speaker.say(150), voice: speaker.say(100) }),
  };
  const folder = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  return {
    ...(await createCourse(db, ACTOR, { name, brief: { title, language: language.name, sections }, folder })),
    titles: [],
  };
}
