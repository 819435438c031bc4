import { illustratedCourse, OTHER_KINDS, png, SECRET } from "@dogear/testing/illustrated-course";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { epubcheck, exported, textsIn } from "../../course/test/support/exports.ts";
import { CLAY, WEDGING } from "../../course/test/support/files.ts";
import { test } from "../../course/test/support/studio.ts";
import { DEMO } from "../../course/test/support/test-course.ts";
import { AWKWARD_LESSON, DIAGRAMS } from "./support/awkward-lesson.ts";
import { FORMULAS } from "./support/formulas.ts";
import { PUBLISHED } from "./support/published.ts";

const TITLE = "Pão &amp; &lt;b&gt;&quot;forno&quot;&lt;/b&gt; d'avó &lt;/title&gt;&lt;/script&gt;";

async function filesOf(course, format): Promise<Record<string, string>> {
  const { bytes } = await exported(course, format);
  return format === "html" ? { "course.html": bytes.toString() } : textsIn(bytes);
}

test.for(["html", "scorm", "epub"])(
  "%s holds what is taught, in its language, and nothing private",
  async (format, { studio }) => {
    const course = await studio.import({
      ...illustratedCourse(),
      ...PUBLISHED,
      "transcripts/1.1-agua.md": SECRET,
      "blueprint.yaml": `example: ${SECRET}\ncards:\n`,
    });
    const files = await filesOf(course, format);
    const all = Object.entries(files).flat().join("\n");
    const decoded = [...all.matchAll(/base64,([^"]+)/g)].map(([, data]) =>
      Buffer.from(data, "base64").toString(),
    );
    const everything = [all, ...decoded].join("\n");

    expect(everything).not.toContain(SECRET);
    expect(everything).not.toContain(png(3, 3).toString());
    for (const wanted of [
      ...[TITLE, "Água &lt; farinha &amp; &quot;sal&quot;", "Massa &amp; &lt;i&gt;fermento&lt;/i&gt;"],
      ...['lang="pt-BR"', "Sumário", "Projeto final", "Notas", "Menos de &lt;b&gt;2*3*4&lt;/b&gt;"],
      ...['<td class="right">500</td>', "agua &lt; farinha", "misturar → dobrar", "☑ Pesar"],
      ...[
        "Padaria &lt;Escola&gt; &amp; cia",
        "Créditos",
        "Conversa &lt;sobre&gt; pão",
        png(300, 200).toString(),
      ],
      ...[png(480, 160).toString(), "<ellipse", ">Modelar &amp; assar</text>"],
    ])
      expect(everything).toContain(wanted);
    expect(all.match(/Água &lt; farinha[^<]*<\/h\d>/g)).toHaveLength(1);
    expect(all).not.toMatch(/src="https?:/);
    for (const [path, text] of Object.entries(files))
      if (/\.(?:xml|opf|x?html)$/.test(path)) new SaxesParser().write(text).close();
    expect(await filesOf(course, format)).toEqual(files);
  },
);

test("raw HTML is made harmless without losing its words, and what is not carried is said", async ({
  studio,
}) => {
  const course = await studio.import({ ...illustratedCourse(), ...AWKWARD_LESSON });
  const { bytes, notes } = await exported(course, "html");
  const html = bytes.toString();
  expect(html).toContain(
    "List&lt;String&gt;, the &lt;div&gt; tag and a &lt;script&gt;alert(1)&lt;/script&gt;",
  );
  expect(html).toContain(">Another title</h2>");
  expect(html).not.toMatch(new RegExp(`<script|<iframe|<[^>]* (?:on\\w+|style)=|href="javascript|${SECRET}`));
  expect(html.match(/class="diagram"/g)).toHaveLength(DIAGRAMS.length + 1);
  const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  for (const [, target] of html.matchAll(/ href="#([^"]+)"/g)) expect(ids).toContain(target);
  expect(notes).toEqual(
    expect.arrayContaining([
      "Lesson 2.1 links to ../COURSE-BRIEF.md, which a learner could not open.",
      "Lesson 2.1 shows ../COURSE-BRIEF.md, which is not a usable image of the course.",
      "Lesson 2.1 shows gone.png, which is not a usable image of the course.",
      "Lesson 2.1 has an image on the web, https://example.org/b.svg, which is linked to and not embedded.",
      "Lesson 2.1 has a Mermaid diagram that could not be drawn, and is shown as its source.",
    ]),
  );
});

// Java takes seconds to start, so one book holds every awkward thing.
test("an EPUB passes epubcheck with no error or warning", async ({ studio }) => {
  const files = { ...illustratedCourse(), ...OTHER_KINDS, ...AWKWARD_LESSON, ...PUBLISHED };
  files["curriculum.yaml"] = files["curriculum.yaml"].replace(
    "title: O forno",
    'title: "O \\0 \\e \\uD800 forno"',
  );
  files["assessments/quiz-2.yaml"] = files["assessments/quiz-2.yaml"].replace(
    "Quanto vapor?",
    JSON.stringify("## Qual?\n\n![a](../pictures/a.png) [aqui](#qual)"),
  );
  files["lessons/1.2-dobras.md"] += FORMULAS.map((tex) => `\n\n$$${tex}$$ \\(${tex}\\)`).join("");
  const { bytes } = await exported(await studio.import(files), "epub", "Arabic");
  expect(textsIn(bytes)["EPUB/package.opf"]).toContain('page-progression-direction="rtl"');
  expect(await epubcheck(bytes, studio.home)).toEqual([]);
});

test("a partial course gives what is written, and first says what is missing, stale or simulated", async ({
  studio,
}) => {
  const course = await studio.import();
  await expect(exported(course, "epub")).rejects.toMatchObject({ code: "nothing-to-export" });
  course.model = DEMO;
  await course.generate({ options: { onlyLessons: true } });
  await course.remove(WEDGING);
  await course.outline({ Shaping: ["Wedging", "Pinching"], Firing: ["Drying", "Salt glazing"] });

  const { bytes, ...review } = await exported(course, "html", "de");
  expect(review).toMatchObject({
    complete: false,
    stale: ["Lesson 2.2"],
    simulated: ["Lesson 1.2", "Lesson 2.1", "Lesson 2.2"],
    labels: "German",
  });
  expect(review.missing).toHaveLength(4);
  const html = bytes.toString();
  expect([...html.matchAll(/class="page" id="(.*?)"/g)].map(([, id]) => id)).toEqual([
    "lesson-1-2",
    "lesson-2-1",
    "lesson-2-2",
  ]);
  expect(html.match(/Simulierter Text/g)).toHaveLength(4);
  expect(html).not.toContain("No language model wrote it");
});

test("a person's own quiz is marked if its answers can be read, and never shown as raw data", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: "Wedge.",
    "assessments/quiz-1.yaml": `questions:
  - { question: Lettered, options: ["A) no", "B) yes"], correct_answer: B }
  - { pergunta: Keyed, alternativas: { a: "yes", b: "no" }, resposta: a }
  - { question: Counted from where, options: [x, y, z], answer: 1 }`,
    "assessments/quiz-2.yaml": `questions: [{ essay: Why, model_answer: ${SECRET} }]`,
  });
  const { bytes, notes } = await exported(course, "html");
  expect(bytes.toString().match(/<strong>[A-Z]\.<\/strong> \w+/g)).toEqual([
    "<strong>B.</strong> yes",
    "<strong>A.</strong> yes",
  ]);
  expect(bytes.toString()).not.toContain(SECRET);
  expect(notes).toEqual([
    "The quiz of module 1 leaves out 1 of its questions, for want of a right answer that can be marked.",
    "The quiz of module 2 is left out: assessments/quiz-2.yaml has no question that can be marked.",
  ]);
});
