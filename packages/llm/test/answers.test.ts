import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { declinesToGoOn, isExcuse } from "../src/answer/excuses.ts";
import { readValue } from "../src/answer/json.ts";
import { lengthBeforeLoop } from "../src/answer/loops.ts";
import { ReasoningFilter } from "../src/answer/reasoning.ts";
import { Draft } from "../src/calls/draft.ts";
import { formatOf } from "../src/calls/format.ts";
import { anchorOf } from "../src/continuation/anchor.ts";

const FORM = { headed: true, title: "Loops in Bash" };
const LESSON = `# Loops in Bash

You have forty files to rename, and one free minute. What would you rather type?

## Steps

\`\`\`bash
# Rename each one
for f in *.txt; do mv "$f" "old-$f"; done
\`\`\`

---

Check the result before you go on, because a loop repeats a mistake as readily as a fix.

\`\`\`
old-a.txt
\`\`\`
`;

function stored(...replies: string[]): string {
  const draft = new Draft(FORM);
  for (const [index, reply] of replies.entries())
    draft.add(String(index), reply, index === replies.length - 1 ? "finished" : "broken");
  return draft.finished();
}

const WRAPPINGS = {
  nothing: ["", ""],
  "a fence": ["```markdown\n", "```"],
  "a longer fence": ["````md\n", "````\n"],
  "a fence with no language": ["```\n", "```\n"],
  remarks: [
    "Certainly! Here is the lesson:\n\n---\n\n",
    "\n---\n\nLet me know if you would like it shorter!",
  ],
  "remarks around a fence": ["Sure.\n\n```markdown\n", "```\n\nI kept it short on purpose."],
  "remarks in Finnish": ["Tässä on oppitunti:\n\n---\n\n", "\n---\n\nKerro, jos haluat muutoksia."],
  "two closing remarks": ["", "\nI hope this helps!\n\nWould you like me to add a quiz?"],
  "a closing remark in Portuguese": ["", "\nSe quiser, posso encurtar a aula."],
  "an offer with a list": ["", "\nIf you want, I can also:\n\n- add a quiz\n- shorten it\n"],
  "a word on its own form": ["", "\n---\n\n*This lesson follows the requested structure.*"],
  "reasoning that runs into the title": ["Let me plan.</think>", ""],
  "reasoning in other tags": ["<thought>\n# Plan\nA loop.</thought>", ""],
  "gpt-oss's channels": ["analysisWe need a lesson.assistantfinal", ""],
  "front matter": ["---\ntitle: Loops\n---\n", ""],
  "reasoning with only a closing tag": ["The user wants a lesson.\n## Plan\n- a loop\n</think>\n\n", ""],
};

describe.each(Object.entries(WRAPPINGS))("a lesson inside %s", (_, [before, after]) => {
  test("is stored alone", () => {
    expect(stored(before + LESSON + after)).toBe(LESSON);
  });

  test("is stored alone wherever it broke off, and nothing else is sent back", () => {
    for (let cut = 90; cut < LESSON.length - 1; cut++) {
      const draft = new Draft(FORM);
      draft.add("1", before + LESSON.slice(0, cut), "broken");
      expect(draft.text).toBe(LESSON.slice(0, cut));
      draft.add("2", anchorOf(draft.text) + LESSON.slice(cut) + after, "finished");
      expect(draft.finished()).toBe(LESSON);
    }
  });

  test("is stored alone when a continuation starts over", () => {
    expect(stored(LESSON.slice(0, 120), before + LESSON + after)).toBe(LESSON);
  });
});

test.each(["```markdown\n", "Here is the rest:\n\n```\n"])(
  "a continuation may open a fence anew: %j",
  (fence) => {
    const draft = LESSON.slice(0, 80);
    expect(stored(draft, `${fence}${anchorOf(draft)}${LESSON.slice(80)}\`\`\``)).toBe(LESSON);
  },
);

test.each([
  `${LESSON}\n---\n\n*Next time, you will stop a loop early.*\n`,
  `${LESSON}\nLet me know in the comments how it went.\n`,
  `${LESSON}\nIt prints this, in a fence that was never closed:\n\n\`\`\`\nold-b.txt\n`,
  `${LESSON}\n## Your action\n\nFeel free to ask for a second opinion on your script.\n`,
  `${LESSON}\nEnd your mail with this line:\n\nPlease let me know if you need anything else.\n`,
  "Run this first:\n\n```\n# install\nnpm ci\n```\n\n## Goal\n\nA clean start.\n",
  "Sure, a loop is quick, but is it safe?\n\n## Goal\n\nTo find out.\n",
  "# Tags\n\nA model ends its reasoning with\n</think>\nand then answers.\n",
])("what only looks like a remark is kept: %j", (lesson) => {
  expect(stored(lesson)).toBe(lesson);
});

test("a text that is no document keeps its greeting and its fence", () => {
  const draft = new Draft(undefined);
  const reply = "Sure!\n\n```markdown\n# Offer\n```\n\nLet me know if you want more.";
  draft.add("1", reply, "finished");
  expect(draft.finished()).toBe(reply);
});

test.each([
  ["I'm sorry, but I can't help with that request.", true],
  ["Mikä on kohderyhmä?", true],
  [
    `Before I write it, a few things:\n${"- Who is it for, and what do they know already?\n".repeat(12)}Thanks.`,
    true,
  ],
  ["# Loops in Bash\n\nI cannot write this lesson.", true],
  ["# Loops in Bash\n\nWhat would you rather type?", false],
  ["I can't write this lesson.\n\n## What I can do instead\n\nA safer topic.", true],
  ["# Loops in Bash\n\nThis request asks for content that I can't provide.", true],
  [
    `${"Which shell do they use, and on what machine? ".repeat(12)}Once you send these, I will write it.`,
    true,
  ],
  [LESSON, false],
])("%j is a refusal or a question back: %s", (reply, expected) => {
  expect(isExcuse(reply, FORM)).toBe(expected);
});

test.each([
  ["I can't continue this text, as it may be unsafe.", true],
  ["It looks like your message was cut off. What next?", true],
  ["ext step is yours.", false],
  ['so the n… and then you say "I cannot help it".', false],
])("the continuation %j declines to go on: %s", (reply, expected) => {
  expect(declinesToGoOn(reply, "so the n")).toBe(expected);
});

test("a saved draft that broke off in its reasoning is no draft", () => {
  expect(stored(`<think>${"Let me see. What now? ".repeat(5)}`, LESSON)).toBe(LESSON);
});

test("reasoning is taken out however the stream is split", () => {
  const replies = [
    ["no", `\n<think>\n# Plan\nThree steps.</think>\n\n${LESSON}`],
    ["no", `[THINK]Three steps.[/THINK]${LESSON}`],
    ["until the tag", `# Plan\nThree steps.\n</think>\n${LESSON}`],
    ["until a title", `Plan:\n## Goal\nThree steps.</think>${LESSON}`],
    ["until a title", LESSON],
  ] as const;
  fc.assert(
    fc.property(fc.constantFrom(...replies), fc.integer({ min: 1, max: 40 }), ([doubt, reply], size) => {
      const filter = new ReasoningFilter(doubt);
      const pieces = reply.match(new RegExp(`.{1,${size}}`, "gs")) ?? [];
      expect(pieces.map((piece) => filter.take(piece)).join("")).toBe(LESSON);
    }),
  );
});

describe("a loop", () => {
  const lengthOf = (text: string) => lengthBeforeLoop(text, { prose: true });
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
  const SAYINGS = [
    "Loops save you time every single day.",
    "Every loop needs a way to stop.",
    "Check it twice.",
  ];

  test.each([
    ["a sentence", "Stir it well and taste it again. "],
    ["a paragraph", `${SAYINGS.join(" ")}\n\n`],
    ["a list", lines(3, (index) => `- ${SAYINGS[index]}`)],
  ])("of %s is cut after its first copy", (_, unit) => {
    const text = `${LESSON}\n${unit.repeat(14)}${unit.slice(0, 9)}`;
    expect(text.slice(0, lengthOf(text)).trimEnd()).toBe(`${LESSON}\n${unit}`.trimEnd());
  });

  test("is found when it counts, and when its lines come in no order", () => {
    const counting = LESSON + lines(60, (index) => `${index + 1}. ${SAYINGS[0]}`);
    expect(counting.slice(0, lengthOf(counting))).toBe(`${LESSON}1. ${SAYINGS[0]}\n`);
    const muddled = LESSON + lines(60, (index) => SAYINGS[Math.floor(index ** 1.5) % 3]);
    expect(lengthOf(muddled)).toBeLessThan(LESSON.length + 300);
  });

  test.each([
    ["code that a loop would replace", `\`\`\`js\n${'console.log("hello once again");\n'.repeat(20)}`],
    ["a blank table", `| Day | Note |\n|---|---|\n${"| ______ | ______ |\n".repeat(31)}`],
    [
      "a crochet pattern",
      lines(40, (index) => `Round ${index}: single crochet in the next ${index} stitches, then increase.`),
    ],
    [
      "a program that each step shows whole",
      lines(
        6,
        (step) =>
          `Step ${"abcdef"[step]}\n\`\`\`\n${lines(40, (index) => `call(${"x".repeat(index)}, again)`)}\`\`\``,
      ),
    ],
    ["a times table", lines(144, (index) => `${index} × 7 = ${index * 7}`)],
    [
      "a listing that is shown twice",
      lines(40, (index) => `Line ${"abc"[index % 3].repeat(index)}`).repeat(2),
    ],
  ])("is not seen in %s", (_, text) => {
    expect(lengthOf(LESSON + text)).toBeUndefined();
  });
});

describe("a value", () => {
  const schema = z.object({ keyIdea: z.string() });
  const read = (reply: string) => readValue(reply, schema);

  test.each([
    '{"keyIdea": "a",}',
    "{keyIdea: 'a'} // as asked",
    '{"key_idea": "a"}',
    '{"answer": {"keyIdea": "a"}}',
    'The shape is {"keyIdea": …}, so:\n```json\n{\n  "keyIdea": "a"\n}\n```\nUse {braces} with care.',
  ])("is read from the near miss %j", (reply) => {
    expect(read(reply)).toEqual({ value: { keyIdea: "a" } });
  });

  test.each([
    [
      String.raw`$\frac{1}{2} \times \beta \neq \sqrt{\pi}$`,
      String.raw`$\frac{1}{2} \times \beta \neq \sqrt{\pi}$`,
    ],
    [String.raw`\(\nu \to \underline{x}\)`, String.raw`\(\nu \to \underline{x}\)`],
    [String.raw`$\\frac{1}{2}$\nto \"b\"\tu \u00e9`, '$\\frac{1}{2}$\nto "b"\tu é'],
    [String.raw`It costs $5.\nnot $6.\nIt's fine`, "It costs $5.\nnot $6.\nIt's fine"],
    [
      String.raw`5 \text{ kg}, $ x \to 0 $, \tan x, $a\ne b \rVert$`,
      String.raw`5 \text{ kg}, $ x \to 0 $, \tan x, $a\ne b \rVert$`,
    ],
    [String.raw`x=$1\ni=0\ne=$x`, "x=$1\ni=0\ne=$x"],
    ["two\nlines", "two\nlines"],
  ])("keeps the meaning of %j", (written, keyIdea) => {
    expect(read(`{"keyIdea": "${written}"}`)).toEqual({ value: { keyIdea } });
  });

  test("that is valid JSON is read as it is", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."ab nt$\\\"'{}\n") }), (keyIdea) => {
        fc.pre(!/\$.*\$|\\/s.test(keyIdea) || !keyIdea.includes("\n"));
        expect(read(JSON.stringify({ keyIdea }))).toEqual({ value: { keyIdea } });
      }),
    );
  });

  test.each(['{"keyIdea": "a', '{"keyIdea": "say "a" now"}', '{"keyIdea": 3}'])(
    "is not guessed from %j",
    (reply) => {
      expect(read(reply)).toHaveProperty("problem");
    },
  );

  test("has a schema that vendors can enforce only if none of it is open-ended", () => {
    const isClosed = (value: z.ZodType) => formatOf(z.object({ value })).closed;
    expect([z.string().optional(), z.array(z.object({ a: z.int() }))].map(isClosed)).toEqual([true, true]);
    const open = [z.record(z.string(), z.int()), z.unknown(), z.looseObject({}), z.json()];
    expect(open.map(isClosed)).toEqual([false, false, false, false]);
  });
});
