import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { suffixLengths } from "../src/answer/match-lengths.ts";
import { continuationPrompt } from "../src/continuation/anchor.ts";
import { join } from "../src/continuation/join.ts";

const RUNS = { numRuns: Number(process.env.JOIN_RUNS ?? 500), seed: Number(process.env.JOIN_SEED ?? 1) };

const KNOWN_PREAMBLES = [
  "Sure! Here is the continuation:\n\n",
  "Certainly.\n\nHere’s the rest of the lesson:\n\n---\n\n",
  "Continuing from where I left off: ",
  "*(continued)*\n\n",
  "Claro! Aqui está a continuação da lição:\n\n",
  "Por supuesto, continúo desde donde lo dejé.\n\n",
  "Bien sûr, voici la suite :\n\n",
  "Hier ist die Fortsetzung:\n\n",
  "Конечно, вот продолжение:\n\n",
  "好的，以下是续写的内容：\n\n",
  "承知しました。続きです。\n\n",
];
const OTHER_PREAMBLES = ["Tässä on jatko:\n\n", "Happy to finish it.\n", "إليك بقية الدرس:\n\n"];

const WORDS =
  "the a dough rises slowly when water is warm that had couscous pão fração 面团 🙂 👩‍🍳 x2 1,000".split(" ");

// No word comes twice in a paragraph, and each has a number: saying a phrase twice is the documented ambiguity.
const paragraph = fc.shuffledSubarray(WORDS, { minLength: 3 }).map((words) => (n: number) => {
  return `Note ${n} has ${words.join(" ")} (${n}).`;
});
const series = (line: (n: number, at: number) => string, separator: string) =>
  fc.integer({ min: 2, max: 13 }).map((length) => (n: number) => {
    return Array.from({ length }, (_, at) => line(n, n * 20 + at)).join(separator);
  });
const block = fc.oneof(
  paragraph,
  paragraph,
  fc.constant((n: number) => `## Practice ${n}\n\nPractice makes perfect, part ${n}.`),
  series((_, at) => `${at}. Fold the dough over itself and press down.`, "\n"),
  series((_, at) => `Step ${at}: mix the flour and the water well.`, " "),
  series((_, at) => `- Item ${at}`, "\n"),
  series(() => "| --- ", "").map((rule) => (n: number) => `| Table ${n} |\n${rule(n)}|\n| Yes | Yes | Yes |`),
);
const lesson = fc
  .array(block, { minLength: 2, maxLength: 8 })
  .map((blocks) => `# Bread at home\n\n${blocks.map((write, n) => write(n + 1)).join("\n\n")}\n`);

/** Any position past the heading, also inside a word, a run of white space or an emoji. */
const cutLesson = fc.tuple(lesson, fc.nat()).map(([text, seed]) => {
  const draft = text.slice(0, 20 + (seed % (text.length - 20)));
  const { quoted, anchor } = readPrompt(draft);
  return { text, draft, quoted, anchor, rest: text.slice(quoted.length) };
});

/** What a model would see. */
function readPrompt(draft: string) {
  const shape = /<written_so_far>\n(.*)\n<\/written_so_far>.*<anchor>(.*)<\/anchor>$/s;
  const [, quoted = "", anchor = ""] = shape.exec(continuationPrompt("Write.", draft)) ?? [];
  return { quoted, anchor };
}

const lastCharacters = (text: string, count: number) => [...text].slice(-count).join("");
const finished = (draft: string, reply: string) => join(draft, reply, "finished").text;

describe("the prompt", () => {
  test("keeps the original first, and quotes the draft and its last few words", () => {
    const draft = "# Bread\n\nMix the flour and the water until nothing dry rema";
    expect(continuationPrompt("Write.", draft).startsWith("Write.\n")).toBe(true);
    expect(readPrompt(draft)).toEqual({ quoted: draft, anchor: "water until nothing dry rema" });
  });

  test("never holds half a character, and its anchor ends the draft", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 80, size: "max" }), fc.nat(160), (text, cut) => {
        const { quoted, anchor } = readPrompt(text.slice(0, cut));
        expect(anchor.isWellFormed() && quoted.endsWith(anchor) && text.startsWith(quoted)).toBe(true);
      }),
      RUNS,
    );
  });
});

describe("nothing is doubled or dropped when the model", () => {
  test("obeys, whatever the text", () => {
    const hostile = fc.constantFrom("a", "ab", " ", "\n", "-", "...", "🙂", "\0", "Sure!\n\n");
    const text = fc.oneof(fc.string({ unit: hostile, size: "medium" }), fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(text, text, (start, rest) => {
        const draft = `#${start}`;
        const { anchor } = readPrompt(draft);
        const expected = { text: draft + rest, discarded: anchor.length, restarted: false };
        expect(join(draft, anchor + rest, "finished")).toEqual(expected);
        expect(join(draft, anchor + rest, "broken")).toEqual(expected);
      }),
      RUNS,
    );
  });

  test("carries on with no repeat", () => {
    fc.assert(
      fc.property(cutLesson, ({ text, draft, rest }) => {
        expect(join(draft, rest, "finished")).toEqual({ text, discarded: 0, restarted: false });
      }),
      RUNS,
    );
  });

  test("repeats a longer tail, up to the whole draft", () => {
    fc.assert(
      fc.property(cutLesson, fc.nat(2000), ({ text, draft, quoted, anchor, rest }, more) => {
        const tail = lastCharacters(quoted, anchor.length + more);
        expect(join(draft, tail + rest, "finished")).toEqual({
          text,
          discarded: tail.length,
          restarted: false,
        });
      }),
      RUNS,
    );
  });

  test("repeats a shorter tail of five letters or more that is not part of a run", () => {
    fc.assert(
      fc.property(cutLesson, fc.integer({ min: 5, max: 24 }), ({ text, draft, quoted, rest }, count) => {
        const tail = lastCharacters(quoted, count);
        fc.pre(/([\p{L}\d].*){5}/su.test(tail) && !tail.includes("|") && !/^(.+)\1+$/su.test(tail));
        expect(finished(draft, tail + rest)).toBe(text);
      }),
      RUNS,
    );
  });

  test("opens with a preamble in any language, and then repeats", () => {
    const preamble = fc.constantFrom(...KNOWN_PREAMBLES, ...OTHER_PREAMBLES, "...", "… ");
    fc.assert(
      fc.property(
        cutLesson,
        preamble,
        fc.nat(300),
        ({ text, draft, quoted, anchor, rest }, opening, more) => {
          expect(finished(draft, opening + anchor + rest)).toBe(text);
          expect(finished(draft, opening + lastCharacters(quoted, anchor.length + more) + rest)).toBe(text);
        },
      ),
      RUNS,
    );
  });

  test("opens with a known preamble, and does not repeat", () => {
    fc.assert(
      fc.property(cutLesson, fc.constantFrom(...KNOWN_PREAMBLES), ({ text, draft, rest }, opening) => {
        expect(join(draft, opening + rest, "finished")).toEqual({
          text,
          discarded: opening.length,
          restarted: false,
        });
      }),
      RUNS,
    );
  });

  test("starts over with the same opening and then other words", () => {
    const preamble = fc.constantFrom("", ...KNOWN_PREAMBLES, ...OTHER_PREAMBLES);
    fc.assert(
      fc.property(cutLesson, preamble, fc.nat(), ({ draft, quoted }, opening, seed) => {
        const same = lastCharacters(quoted, Infinity).slice(0, 16 + (seed % (quoted.trimEnd().length - 16)));
        const text = `${same}Quite another lesson follows.`;
        const expected = { text, discarded: opening.length, restarted: true };
        expect(join(draft, opening + text, "finished")).toEqual(expected);
      }),
      RUNS,
    );
  });

  test("breaks off inside its preamble, its repeat or a word-for-word restart", () => {
    const preamble = fc.constantFrom("", ...KNOWN_PREAMBLES, ...OTHER_PREAMBLES);
    fc.assert(
      fc.property(
        cutLesson,
        preamble,
        fc.nat(1000),
        fc.nat(),
        ({ draft, quoted, anchor }, opening, more, seed) => {
          const said = opening + lastCharacters(quoted, anchor.length + more).trimEnd();
          const reply = said.slice(0, seed % said.length);
          expect(join(draft, reply, "broken")).toEqual({
            text: draft,
            discarded: reply.length,
            restarted: false,
          });
        },
      ),
      RUNS,
    );
  });

  test("is continued many times, in any mix of styles, breaking off anywhere", () => {
    const turn = fc.record({
      style: fc.constantFrom("obey", "exact", "tail", "start-over"),
      opening: fc.oneof(fc.constant(""), fc.constantFrom(...KNOWN_PREAMBLES)),
      length: fc.nat(500),
    });
    fc.assert(
      fc.property(cutLesson, fc.array(turn, { maxLength: 10 }), ({ text, draft: first }, turns) => {
        let draft = first;
        for (const { style, opening, length } of turns) {
          const { quoted, anchor } = readPrompt(draft);
          const tail = lastCharacters(quoted, anchor.length + 100);
          const repeat = { obey: anchor, exact: "", tail, "start-over": quoted }[style];
          const reply = (opening + repeat + text.slice(quoted.length)).slice(0, length);
          const next = join(draft, reply, "broken").text;
          expect(next).toBe(text.slice(0, Math.max(next.length, quoted.length)));
          draft = next;
        }
        const { quoted, anchor } = readPrompt(draft);
        expect(finished(draft, anchor + text.slice(quoted.length))).toBe(text);
      }),
      RUNS,
    );
  });
});

describe("at an awkward seam", () => {
  const START = "# Bread at home\n\nFirst we look at how it is made.\n\n";

  test.each([
    ["It is called a bana", "na loaf."],
    ["Serve it with cous", "cous."],
    ["She knew that ", "that was wrong."],
    ["## Practice", "\n\nPractice makes perfect."],
    ["| Correct ", "| Correct | Wrong |"],
    ["- Fold the dough again\n- Fold the dough again\n", "- Fold the dough again\n- Rest"],
    ["Add the salt.\n\n", "Continue stirring until it is smooth.\n\nThen rest it."],
    ["Add the salt.\n\n", "Here is an example:\n\nOne spoon."],
    ["Add the salt.\n\n", "Of course, it needs water too.\n\nAdd it."],
    ["Ajoutez.\n\n", "Voici la suite de Fibonacci :\n\n1, 1, 2"],
    [
      "Question 1:\nWhich of these is the right answer?",
      "\nQuestion 2:\nWhich of these is the right answer?",
    ],
  ])("%j followed by %j is kept whole", (end, reply) => {
    expect(finished(START + end, reply)).toBe(START + end + reply);
  });

  test("the next of some numbered sentences is not a restart", () => {
    for (const count of [1, 2, 9]) {
      const sentences = Array.from(
        { length: 12 },
        (_, at) => `This is the lesson's sentence number ${at + 1}. `,
      );
      const draft = sentences.slice(0, count).join("");
      expect(finished(draft, sentences.slice(count).join(""))).toBe(sentences.join(""));
    }
  });

  test("an anchor that comes back in its tags is still only a repeat", () => {
    const draft = `${START}Mix the flo`;
    const echo = `<anchor>${readPrompt(draft).anchor}</anchor>`;
    expect(finished(draft, `${echo}ur.`)).toBe(`${draft}ur.`);
    for (let at = 0; at <= echo.length; at++)
      expect(join(draft, echo.slice(0, at), "broken").text).toBe(draft);
  });

  test("two sentences with only a preamble between them do not run together", () => {
    const reply = "Here is the continuation:\n\n## Baking";
    expect(finished(`${START}Let it rest.`, reply)).toBe(`${START}Let it rest.\n\n## Baking`);
  });

  test("a broken restart replaces the draft only once it is the longer of the two", () => {
    expect(join(START, "# Bread at home\n\nOther words", "broken").text).toBe(START);
    const longer = `# Bread at home\n\n${"Other words. ".repeat(9)}`;
    expect(join(START, longer, "broken")).toEqual({ text: longer, discarded: 0, restarted: true });
  });

  test("an empty draft takes the reply, and an empty reply leaves the draft", () => {
    expect(join("", "Sure thing.", "broken")).toEqual({
      text: "Sure thing.",
      discarded: 0,
      restarted: false,
    });
    expect(finished(START, "")).toBe(START);
  });
});

test("the matcher agrees with the obvious quadratic one", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 30 });
  fc.assert(
    fc.property(text, text, (pattern, other) => {
      suffixLengths(pattern, other).forEach((shared, end) => {
        let length = 0;
        while (length < end && pattern.endsWith(other.slice(end - length - 1, end))) length++;
        expect(shared).toBe(length);
      });
    }),
    RUNS,
  );
});

// Quadratic work on these would be some 10^11 steps, far past the test's timeout.
test.each(["a", "ab ", " ", "\n", "Sure!\n"])(
  "half a million characters of %j join in linear time",
  (unit) => {
    const run = unit.repeat(500_000 / unit.length);
    expect(join(`x${run}y`, `${run}z`, "broken").text.startsWith(`x${run}y`)).toBe(true);
    expect(join(`x${run}`, `z${run}`, "finished").discarded).toBe(0);
  },
);
