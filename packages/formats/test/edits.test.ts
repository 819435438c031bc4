import { expect, test } from "vitest";
import {
  applyChanges,
  applyEdits,
  changesBetween,
  countChangedWords,
  findPassage,
  withLineEndsOf,
} from "../src/edits/index.ts";

const LESSON = `# Wedging

It’s the first thing you do.  
Press down.

## Steps

Cut the clay. Then slam it.

\`\`\`sh
# knead
\`\`\`

Cut the clay.
`;

const span = (words: string) => ({ from: LESSON.indexOf(words), to: LESSON.indexOf(words) + words.length });

test("a line that an edit only repeats keeps its bytes, however carelessly it was copied", () => {
  const edits = [
    {
      find: "It's the first thing you do.\nPress down.",
      replace: "It's the first thing you do.\nPress $& hard.",
    },
    {
      find: "It's the first thing you do.\nPress down.",
      replace: "It's the first thing you do.\nPress $& hard.",
    },
  ];
  expect(applyEdits(LESSON, edits)).toEqual({ text: LESSON.replace("down", () => "$& hard") });
});

test.each([
  ["is not in the text", [{ find: "Roll it.", replace: "" }]],
  ["more than once", [{ find: "Cut the clay.", replace: "Cut." }]],
  ["is empty", [{ find: " ", replace: "More." }]],
  [
    "overlap",
    [
      { find: "clay. Then", replace: "" },
      { find: "Then slam", replace: "" },
    ],
  ],
  ["leave nothing", [{ find: LESSON, replace: "\n" }]],
  ["fence unclosed", [{ find: "# knead\n```", replace: "# knead" }]],
])("one wrong edit stops them all, and is named: %s", (problem, edits) => {
  expect(applyEdits(LESSON, edits)).toEqual({ problems: [expect.stringContaining(problem)] });
});

test("nothing outside a selection can change, not even the rest of its line", () => {
  const within = span("Cut the clay.");
  const edit = (find: string, replace: string) => applyEdits(LESSON, [{ find, replace }], within);
  const sliced = { text: LESSON.replace("Cut the", "Slice the") };
  expect(edit("Cut the clay.", "Slice the clay.")).toEqual(sliced);
  expect(edit("Cut the clay. Then slam it.", "Slice the clay. Then slam it.")).toEqual(sliced);
  for (const outside of [edit("Cut the clay. Then slam it.", "Slice it."), edit("Press down.", "Press.")])
    expect(outside).toEqual({ problems: [expect.stringContaining("outside the selection")] });

  expect(findPassage(LESSON, "Cut the clay.")).toBe("ambiguous");
  expect(findPassage(LESSON, "Cut the clay.", 999)).toMatchObject({ from: LESSON.lastIndexOf("Cut") });
  expect(findPassage(LESSON, "Roll it.")).toBe("absent");
});

test("a file keeps its byte-order mark and each line its own ending", () => {
  const file = Buffer.from("\uFEFFOne\r\nTwo\nThree\r\nFour");
  expect(withLineEndsOf(file, "One\nTwo\n3\nFour")).toBe("\uFEFFOne\r\nTwo\n3\r\nFour");
});

test("changes are made one by one, in a text that has been edited since, unless their own lines have", () => {
  const before = "# T\n\nOne.\n\nTwo.\n\n## H\n\nThree.\n\nFour.\n";
  const after = "# T\n\n1.\n\nTwo.\n\nAnd a half.\n\n## H\n\nThree.\n\n4.\n";
  const current = "# T\n\nMine.\n\nOne.\n\nTwo.\n\n## H\n\nThree.\n\nFour, mine.\n";
  const texts = { before, after, current };
  expect(changesBetween(texts)).toMatchObject([
    { before: "One.", after: "1.", heading: "T", line: 5 },
    { before: "", above: "Two.", line: 9 },
    { before: "Four.", heading: "H", line: undefined },
  ]);
  expect(applyChanges({ before, after, current: before }, [0, 1, 2])).toBe(after);
  const both = applyChanges(texts, [1, 0]) ?? "";
  expect(both).toBe("# T\n\nMine.\n\n1.\n\nTwo.\n\nAnd a half.\n\n## H\n\nThree.\n\nFour, mine.\n");
  expect(applyChanges(texts, [0, 2])).toBeUndefined();
  // What is there already is not added twice.
  expect(applyChanges({ before, after, current: both }, [1])).toBeUndefined();
});

test("changed words are counted in a script without spaces too", () => {
  expect(countChangedWords("New to clay.", "New to wet clay!", 9)).toEqual({
    removed: 0,
    added: 1,
    total: 7,
  });
  expect(countChangedWords("我们今天学习发酵", "我们明天学习发酵", 9)).toMatchObject({
    removed: 1,
    added: 1,
  });
  expect(countChangedWords("One two", "Three four", 3)).toBeUndefined();
});
