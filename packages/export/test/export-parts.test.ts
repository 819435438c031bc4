import { runInNewContext } from "node:vm";
import { LIMITS } from "@dogear/formats/limits";
import { comparable } from "@dogear/formats/quiz/marking";
import { describe, expect, test } from "vitest";
import { drawMermaid } from "../../formats/src/markdown/draw-mermaid.ts";
import { bookLanguage } from "../src/book/book-language.ts";
import { LMS_SCRIPT } from "../src/scorm/lms-script.ts";
import { PROGRESS_SCRIPT } from "../src/scorm/progress-script.ts";
import { DIAGRAMS } from "./support/awkward-lesson.ts";

describe("a course's language", () => {
  test.for([
    ["português", "pt", "Sumário", "ltr"],
    ["Português (Brasil)", "pt-BR", "Sumário", "ltr"],
    ["Brazilian Portuguese", "pt-BR", "Sumário", "ltr"],
    ["pt_br", "pt-BR", "Sumário", "ltr"],
    ["Spanish, with English terms", "es", "Índice", "ltr"],
    ["Deutsch (du)", "de", "Inhalt", "ltr"],
    ["日本語", "ja", "目次", "ltr"],
    ["zh-TW", "zh-TW", "目錄", "ltr"],
    ["العربية", "ar", "المحتويات", "rtl"],
    ["Farsi", "fa", "Contents", "rtl"],
    ["<plain>", "en", "Contents", "ltr"],
  ])("%s is %s", ([stated, tag, contents, direction]) => {
    const { language, notes } = bookLanguage({ asked: undefined, stated, sample: "" });
    expect(language).toMatchObject({ tag, direction, labels: { contents } });
    expect(notes).toHaveLength(tag === "fa" ? 1 : 0);
  });

  test("is read from the lessons if it is not stated, and an unknown one is refused", () => {
    const sample =
      "Avant de commencer, pesez la farine et l'eau. Mélangez-les dans un grand bol, puis laissez reposer la pâte pendant une heure. Vous verrez qu'elle devient plus souple sans aucun effort.";
    expect(bookLanguage({ asked: undefined, stated: undefined, sample })).toMatchObject({
      language: { tag: "fr" },
      notes: ["The course does not name its language. Its lessons read as French."],
    });
    expect(() => bookLanguage({ asked: "Elvish", stated: "en", sample })).toThrow("not a language");
  });
});

describe("a Mermaid diagram", () => {
  test.for(DIAGRAMS)("is drawn in plain colours, and loads nothing: %s", (source) => {
    expect(drawMermaid(source)?.svg).not.toMatch(/var\(|@import|color-mix/);
  });

  test.for([
    ["graph TD;\nA-->B;\nB-->C;", "A; B; C", 2],
    ["graph LR\nÁgua-->Pão; Pão ---> Fim[O fim; enfim]", "Água; Pão; O fim; enfim", 2],
    ['flowchart LR\nA["x --> (y)"] -- não --> B & C', "não; x --> (y); B; C", 2],
  ])("keeps every node and arrow of %s", ([source, words, arrows]) => {
    const drawn = drawMermaid(source);
    expect(drawn?.words).toBe(words);
    expect(drawn?.svg.match(/class="edge"/g)).toHaveLength(arrows);
  });

  test.for([
    "gantt\ntitle Week",
    "graph TD\nA --> B\nB --o A",
    "sequenceDiagram\nA->>B: Hi\nwhat is this",
    "",
  ])("is refused rather than drawn wrong: %s", (source) => expect(drawMermaid(source)).toBeUndefined());
});

test("the largest course's progress fits SCORM 1.2's suspend data, and comes back", () => {
  const questions = Array(12).fill({ kind: "choice", right: [1] });
  const pages = Array.from({ length: LIMITS.lessons * 2 + 1 }, (_, n) => ({
    id: `p${n}`,
    questions: n % 2 ? questions : [],
  }));
  const stored = new Map();
  const session = (script: string) =>
    runInNewContext(`${LMS_SCRIPT}${PROGRESS_SCRIPT}; restore(); ${script}`, {
      course: { id: "c", edition: "12345678", pages },
      window: {},
      localStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
    });
  const data = session(
    "for (const p of pages) { p.done = true; p.best = p.questions.length * 0.75; p.chosen = p.questions.map(() => [1]) } save('p1'); suspendData()",
  );
  expect(data.length).toBeLessThanOrEqual(4096);
  expect(session("standing()")).toEqual({ done: pages.length, complete: true, score: 75 });
});

describe("the SCORM player", () => {
  const questions = [
    { kind: "several", right: [0, 2] },
    { kind: "true-false", right: [1] },
    { kind: "short", accepted: ["d'água", "-1.5"] },
    { kind: "choice", right: [3] },
  ];
  function session(cmi: Record<string, string>, script: string) {
    const API = {
      LMSInitialize: () => true,
      LMSCommit: () => true,
      LMSGetValue: (name) => cmi[name],
      LMSSetValue: (name, value) => Reflect.set(cmi, name, value),
    };
    const course = { edition: "12345678", pages: [{ id: "q", questions }] };
    const begun = `${LMS_SCRIPT}${PROGRESS_SCRIPT}; restore(); var [page] = pages;`;
    return runInNewContext(begun + script, { course, window: { API } });
  }
  const ANSWER =
    'page.done = true; page.chosen = [[0, 2], [0], "-1.5_\'é😀", [3]]; reportAnswers(page); save("q")';

  test("reports each kind of answer in SCORM's notation, and has them back in the next sitting", () => {
    const cmi = { "cmi.interactions._count": "0" };
    session(cmi, ANSWER);
    const patterns = Object.entries(cmi).flatMap(([name, value]) => (name.endsWith("pattern") ? value : []));
    expect(patterns).toEqual(["{a,c}", "f", "d'água", "-1.5", "d"]);
    expect(cmi["cmi.suspend_data"]).toMatch(/^[\w.]+$/);
    expect(session(cmi, "page.chosen")).toEqual([[0, 2], [0], "-1.5_'é😀", [3]]);
  });

  test.for([
    { "cmi.core.lesson_mode": "review" },
    { "cmi.core.lesson_mode": "browse" },
    { "cmi.core.credit": "no-credit" },
  ])("sends nothing with %j", (mode) => {
    const cmi = { ...mode, "cmi.interactions._count": "0" };
    session(cmi, ANSWER);
    expect(Object.keys(cmi)).toHaveLength(2);
  });

  test.for([
    ["  D’A\u0301GUA. ", true],
    ["－１.５", true],
    ["d'agua", false],
    ["-15", false],
    ["1.5", false],
  ] as const)("takes %j for right: %s, as the form does", ([typed, isRight]) => {
    expect(session({}, `isRight(page.questions[2], ${JSON.stringify(typed)})`)).toBe(isRight);
    expect(session({}, `comparable(${JSON.stringify(typed)})`)).toBe(comparable(typed));
  });
});
