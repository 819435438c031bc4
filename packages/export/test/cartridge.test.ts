import { illustratedCourse, OTHER_KINDS, png, SECRET } from "@dogear/testing/illustrated-course";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { exported, textsIn } from "../../course/test/support/exports.ts";
import { test } from "../../course/test/support/studio.ts";

const LESSON = `# Vapor

Use \`<script>alert(1)</script>\` and \`&lt;img&gt;\`, where $a<b$. &lt;<mark>img&gt;</mark> See [the folds](1.2-dobras.md).

![" onerror="alert(1)](../imagens/forma.svg)
`;

const QUIZ = `title: Forno
questions:
  - question: "Qual é?\\n\\n![Forma](../imagens/forma.svg)"
    options: [Broa, { text: Pão, correct: true }, Bolo]
  - { question: Quantos?, answer: "0 %% ${SECRET} %%", type: short }
`;

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);
const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };
const decoded = (text: string) => text.replace(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name]);

test("a cartridge has what Moodle's and Canvas's importers look for, and nothing private", async ({
  studio,
}) => {
  const course = await studio.import({
    ...illustratedCourse(),
    ...OTHER_KINDS,
    "assessments/quiz-2.yaml": QUIZ,
    "lessons/2.1-vapor.md": LESSON,
    "publishing.yaml":
      "author: Escola; Forno\ncover: imagens/miolo aberto.png\ncredits: [{ title: O manual }]\n",
  });
  const { bytes, notes } = await exported(course, "imscc");
  const { "imsmanifest.xml": manifest, ...files } = textsIn(bytes);

  for (const [path, text] of Object.entries(textsIn(bytes))) {
    for (const secret of [SECRET, png(3, 3).toString()]) expect(path + text).not.toContain(secret);
    if (/\.(?:xml|html)$/.test(path)) new SaxesParser().write(text).close();
  }
  expect(manifest.slice(0, 500)).toContain('xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"');
  expect(all(manifest, /<file href="(.*?)"/g).sort()).toEqual(Object.keys(files).sort());
  const ids = all(manifest, / identifier="([a-z][\w-]*)"/g);
  expect(new Set(ids).size).toBe(all(manifest, / (identifier)=/g).length);
  expect(ids).toEqual(expect.arrayContaining(all(manifest, /identifierref="(.*?)"/g)));
  expect(all(manifest, /<item [^>]*identifierref="(.*?)-(?:html|assessment)/g).join(" ")).toBe(
    "cover lesson-1-1 lesson-1-2 quiz-1 lesson-2-1 quiz-2 project credits",
  );
  expect(files["cover.html"]).toMatch(/Escola; Forno.*<img src="images\/\w+\.png"/);
  expect(files["credits.html"]).toContain("O manual");

  const quizzes = files["quiz-1/assessment.xml"] + files["quiz-2/assessment.xml"];
  expect(all(quizzes, /<fieldentry>cc\.(\w+)/g).join(" ")).toBe(
    "exam multiple_response true_false fib exam multiple_choice fib",
  );
  const keys = all(quizzes, /continue="No"><conditionvar>(.*?)<\/conditionvar>/g).map((key) =>
    decoded(key.replace(/<varequal [^>]*case="(\w+)">(.*?)<\/varequal>/g, "[$2 $1]")),
  );
  expect(keys).toEqual([
    "<and>[option1 Yes]<not>[option2 Yes]</not>[option3 Yes]</and>",
    "[false Yes]",
    "[glúten No][o glúten <i> No]",
    "[option2 Yes]",
    "[0 No][&#48; No]",
  ]);
  expect(quizzes).toMatch(/ident="true">.*Verdadeiro.*\n.*ident="false">.*Falso/);
  expect(files).toHaveProperty(all(quizzes, /\$IMS-CC-FILEBASE\$\.\.\/(.*?)&quot;/g));

  // Moodle keeps only the body, and decodes its entities.
  const [body] = all(files["lesson-2-1.html"], /<body>(.*)<\/body>/gs);
  const inMoodle = decoded(decoded(body + manifest + decoded(quizzes)));
  expect(inMoodle).not.toMatch(/<(?:script|img>|math|b>|i>fermento)|<<mark|" onerror|href="#/);
  expect(body).toContain(String.raw`\(a&lt; b\)`);
  expect(body.replace(/<[^>]*>/g, "")).toContain(
    "&lt;script&gt;alert(1)&lt;/script&gt; and &amp;lt;img&amp;gt;",
  );
  expect(notes.join("\n")).toMatch(
    /Massa <1>" has a question with several .*\nLesson 2.1 links to another page/,
  );
});
