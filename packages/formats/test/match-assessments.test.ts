import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Module } from "../src/curriculum/curriculum.ts";
import { CONTENTS_PATH, PROJECT_PATH, quizPath } from "../src/curriculum/paths.ts";
import { matchAssessments } from "../src/recognise/match-assessments.ts";

const toModule = (id: string, title: string): Module => ({
  id,
  title,
  description: undefined,
  declaredLessons: undefined,
});
const file = (path: string, text = "text") => ({ path, bytes: Buffer.from(text) });
const modules = ["O levain", "Hidratação", "3 ways to fold", "Answers from the oven"].map((title, at) =>
  toModule(String(at + 1), title),
);

function quizzesOf(files: ReturnType<typeof file>[], among = modules) {
  const { quizzes } = matchAssessments(files, among);
  return Object.fromEntries(quizzes.map((quiz) => [quiz.file.path, quiz.moduleIndexes]));
}

describe("quizzes", () => {
  test.each([
    ["assessments/quiz-module-1.yaml", [0]],
    ["assessments/module-2-quiz.md", [1]],
    ["Avaliações/Quiz Módulo 03.MD", [2]],
    ["quizzes/m1-quiz.json", [0]],
    ["quizzes/module-4.yml", [3]],
    ["assessments/quiz-2.yaml", [1]],
    ["assessments/quiz-module-1 (2).md", [0]],
    ["assessments/quiz-module-1-v2.md", [0]],
    ["prova-modulo-2.md", [1]],
    ["assessments/quiz-modules-1-3.yaml", [0, 1, 2]],
    ["assessments/quiz-m2-m4.yaml", [1, 2, 3]],
    ["assessments/quiz-modulos-1-e-3.yaml", [0, 2]],
    ["assessments/quiz-modules-1-2-4.yaml", [0, 1, 3]],
    ["assessments/quiz-hidratacao.md", [1]],
    ["assessments/quiz-3-ways-to-fold.md", [2]],
    ["assessments/quiz-module-1-3-ways-to-feed.md", [0]],
    ["assessments/quiz-answers-from-the-oven.md", [3]],
    ["lessons/modulo-2/quiz.md", [1]],
    ["lessons/03-folds/quiz-1.md", [2]],
  ])("%s is for the modules at %j", (path, indexes) => {
    expect(quizzesOf([file(path)])).toEqual({ [path]: indexes });
  });

  test.each([
    ["quiz-1.yaml", "quiz:\n  module: 3\n  questions: []", [2]],
    ["check.json", '{"moduleId": "m2", "questions": []}', [1]],
    ["quiz-a.yaml", "modules_covered: [1, 4]", [0, 3]],
    ["quiz-1-2.yaml", "modules: 1-2", [0, 1]],
    ["quiz-b.md", "---\nmodule: Hidratação\n---\nText", [1]],
    ["quiz-c.md", "# Quiz\n\n**Módulo:** 4\n", [3]],
    ["review.md", "# Quiz: Modules 2 to 4", [1, 2, 3]],
    ["quiz-module-1.yaml", "a: b: [broken", [0]],
  ])("%s holding %j is for the modules at %j", (name, text, indexes) => {
    const path = `assessments/${name}`;
    expect(quizzesOf([file(path, text)])).toEqual({ [path]: indexes });
  });

  test.each([
    "sources/quiz-module-1.md",
    "Sources/old-course/assessments/final-project.md",
    "assessments/archive/quiz-module-1.md",
    "assessments/quiz.md",
    "assessments/quiz-v2.md",
    "assessments/quiz-module-9.md",
    "assessments/quiz-module-1.pdf",
    "assessments/quiz-module-1-answers.md",
    "assessments/module-1-project.md",
    "assessments/final-project-rubric.md",
    "assessments/quiz-1.2.md",
    "assessments/quiz-1-2.md",
    "lessons/modulo-1/quiz-aula-2.md",
    "lessons/modulo-1/1.2-sal/quiz.md",
    "lessons/modulo-1/o-teste-da-janela.md",
    "lessons/modulo-1/outline.md",
    "lessons/4.3-projeto-final.md",
    "module-1.md",
  ])("%s is left unmatched", (path) => {
    expect(matchAssessments([file(path)], modules)).toEqual({
      quizzes: [],
      project: undefined,
      outline: undefined,
    });
  });

  test("a module has one quiz, whatever the order of the files: its own, and not an empty one", () => {
    const files = [
      file("assessments/quiz-modules-1-3.md"),
      file("assessments/quiz-module-2.md"),
      file("assessments/quiz-2.md"),
      file("assessments/quiz-module-4.md", "\n"),
      file("assessments/quiz-4.md"),
    ];
    for (const order of [files, files.toReversed()]) {
      expect(quizzesOf(order)).toEqual({
        "assessments/quiz-modules-1-3.md": [0, 2],
        "assessments/quiz-module-2.md": [1],
        "assessments/quiz-4.md": [3],
      });
    }
  });

  test("a number is the module's own, not its position", () => {
    const fromZero = [toModule("m0", "Welcome"), toModule("m1", "Starter")];
    expect(quizzesOf([file("quiz-module-1.md")], fromZero)).toEqual({ "quiz-module-1.md": [1] });
  });
});

describe("the project and the outline", () => {
  test.each([
    PROJECT_PATH,
    "avaliacoes/projeto-final.md",
    "Capstone.md",
    "final_project/README.md",
    "assessments/project.yaml",
  ])("%s is the project", (path) => {
    const { project, quizzes } = matchAssessments(
      [file("assessments/module-1-project.md"), file(path)],
      modules,
    );
    expect([project?.path, quizzes]).toEqual([path, []]);
  });

  test.each([
    CONTENTS_PATH,
    "COURSE_OUTLINE.md",
    "outline.md",
    "ementa-do-curso.md",
    "docs/course-outline.md",
  ])("%s is the outline", (path) => {
    expect(matchAssessments([file("video-outline.md"), file(path)], modules).outline?.path).toBe(path);
  });
});

describe("the paths we write", () => {
  test("a quiz follows its module to a new number, or to a new title", () => {
    const path = quizPath(toModule("2", "Hidratação"));
    expect(path).toBe("assessments/quiz-2-hidratacao.yaml");
    expect(quizzesOf([file(path)], [toModule("2", "New"), toModule("3", "Hidratação")])).toEqual({
      [path]: [1],
    });
    expect(quizzesOf([file(path)], [toModule("1", "New"), toModule("2", "Água")])).toEqual({ [path]: [1] });
  });

  test("any module gets a safe path of its own, which is matched back to it and to nothing else", () => {
    const tricky = fc.constantFrom(
      "1",
      "1-2",
      "2 a",
      "a",
      "m1",
      "../..",
      "",
      "CON",
      "module 2",
      "Final project",
      "course outline",
    );
    const text = fc.oneof(tricky, fc.string(), fc.string({ unit: "binary", maxLength: 300, size: "max" }));
    const outlines = fc.uniqueArray(fc.tuple(text, text), { selector: ([id]) => id, maxLength: 8 });
    fc.assert(
      fc.property(outlines, (outline) => {
        const all = outline.map(([id, title]) => toModule(id, title));
        const files = all.map((module) => file(quizPath(module)));
        for (const { path } of files) {
          expect(path).toMatch(/^assessments\/quiz-[\p{L}\p{N}\p{M}_-]+\.yaml$/u);
          expect(Buffer.byteLength(path)).toBeLessThan(255);
        }
        expect(matchAssessments(files, all)).toEqual({
          quizzes: files.map((quiz, at) => ({ file: quiz, moduleIndexes: [at] })),
          project: undefined,
          outline: undefined,
        });
      }),
      { numRuns: 500 },
    );
  });
});
