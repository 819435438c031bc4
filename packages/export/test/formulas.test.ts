import { splitFormulas } from "@dogear/formats/markdown/formulas";
import { expect } from "vitest";
import { exported, textsIn } from "../../course/test/support/exports.ts";
import { CLAY, WEDGING } from "../../course/test/support/files.ts";
import { test } from "../../course/test/support/studio.ts";
import { typeset } from "../../formats/src/markdown/typeset.ts";
import { FORMULAS } from "./support/formulas.ts";

const found = (text) =>
  splitFormulas(text).flatMap((part) => (part.tex ? `${part.display ? "display " : ""}${part.tex}` : []));

test.for([
  ["If $a_1 * b_2$ is the $n$th, \\( x \\) is $2$.", ["a_1 * b_2", "n", "x", "2"]],
  ["$$\nx\n=\n- y\n$$\n\n\\[\na^2\n\\]\n", ["display x\n=\n- y", "display a^2"]],
  ["> $$\r\n> x\r\n> $$", ["display x"]],
  ["It costs $5, so $x = \\$5 + y$.", ["x = \\$5 + y"]],
  ["面积是$r^2$。 | $|x|$ |", ["r^2", "|x|"]],
  ["From $5 to $10, $5-$10 or $5/$6; R$5 and R$6; 5$ or 6$; \\$x\\$; ($5) ($ each)", []],
  ["$HOME/$USER, $A,$PATH and `$a` or `b$`", []],
  ["| $5 | 6$ |", []],
  ["See \\[1\\].\n\n\\[Aside\\]\n\n$$ is cheap.\n\nAnd $$ again.", []],
  ["- ```sh\n  echo $a$\n  ```\n\n$b$", ["b"]],
])("formulas are told from money, code and brackets: %j", ([text, formulas]) => {
  expect(found(text)).toEqual(formulas);
});

test("common TeX is typeset, and what would link, load or never end is not", () => {
  const refused = (tex) => !typeset({ source: "", tex, display: true });
  expect(FORMULAS.filter(refused)).toEqual([]);
  const unwanted = ["\\href{a}{x}", "\\includegraphics{a}", "\\eqref{a}", "\\def\\a{\\a}\\a", "\\frac{"];
  expect(unwanted.filter(refused)).toEqual(unwanted);
});

test("an export typesets the formulas of lessons and quizzes, and says which it could not", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: "**$a*b*c$** `$d$` $\\nope{<b>}$ ![$e$](gone.png)\n\n| $|f|$ |\n|---|\n\n    $g$\n",
    "assessments/quiz-1.yaml": "questions: [{ question: $h$, options: [$i$, $5], correct_answer: B }]",
  });
  const { bytes, notes } = await exported(course, "scorm");
  const page = textsIn(bytes)["index.html"];
  const typesetAs = [...page.matchAll(/<math [^>]*alttext="(.*?)"/g)].map(([, tex]) => tex);
  expect(typesetAs).toEqual(["a*b*c", "|f|", "h", "i"]);
  for (const kept of ["<strong><math ", ">$d$</code>", "$\\nope{&lt;b&gt;}$", "Image: $e$", ">$g$\n</code>"])
    expect(page).toContain(kept);
  expect(notes[0]).toMatch(/^Lesson 1\.1 has a formula that could not be typeset.*\\nope/);
});
