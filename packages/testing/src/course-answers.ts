import { createHash } from "node:crypto";

const TASKS = {
  lesson: /^Write the lesson "(.*)" of the module ".*"(?: again, on request)?$/,
  rewrite: /^Rewrite \d+ of the lesson "(.*)" of the module ".*"$/,
  edit: /^(?:Edit|Update) the lesson "(.*)" of the module ".*"$/,
  cast: /^Choose a panel of \d+ for the lesson "(.*)" of the module ".*"$/,
  question: /^Ask as student \d+ in round \d+ on the lesson "(.*)" of the module ".*"$/,
  answer: /^Answer a panel of \d+ in round \d+ on the lesson "(.*)" of the module ".*"$/,
  revision: /^Revise the lesson "(.*)" of the module ".*" after its review$/,
  condense: /^Condense part \d+ of \d+ of the source "(.*)"$/,
  extract: /^Extract the (\w+) from the material$/,
  curriculum: /^(?:Draft|Redraft) the curriculum of the course "(.*)"$/,
  blueprint: /^Draw \d+ of the blueprint's cards, from the lesson "(.*)"$/,
  quiz: /^Write the quiz of the module "(.*)"$/,
  facts: /^Check the facts of the lesson "(.*)" of the module ".*"(?:, part \d+ of \d+)?$/,
  project: /^Write the final project of the course "(.*)"$/,
};

export type TaskKind = keyof typeof TASKS;
const KINDS = Object.keys(TASKS) as TaskKind[];

export function kindOf(subject: string): TaskKind | undefined {
  return KINDS.find((kind) => TASKS[kind].test(subject));
}

/** True of a lesson's first draft, and not of a rewrite after a failed check. */
export function isLesson(subject: string): boolean {
  return kindOf(subject) === "lesson";
}

/** Of a first draft or a rewrite. */
export function lessonTitle(subject: string): string | undefined {
  return (TASKS.lesson.exec(subject) ?? TASKS.rewrite.exec(subject))?.[1];
}

export const subjects = { kindOf, isLesson, lessonTitle };

/** A valid answer to any of a course's prompts, the same for a request and its continuations. */
export function courseAnswer({
  subject,
  prompt,
  system = "",
}: {
  subject: string;
  prompt: string;
  system?: string;
}): string {
  const words = /<course_language>\n(pt|portugu)/i.test(system) ? PORTUGUESE : ENGLISH;
  const speaker = (seed: string) => speakerOf(words, seed);
  const kind = kindOf(subject);
  const name = (kind && TASKS[kind].exec(subject)?.[1]) ?? subject;
  const say = speaker(subject);
  // A panel's words follow from all that it was told, so a prompt that differs shows in the transcript.
  const reply = speaker(prompt);
  const each = <T>(make: (seat: number) => T) =>
    Array.from({ length: Number(/\d+/.exec(subject)) }, (_, index) => make(index + 1));
  switch (kind) {
    case "cast":
      return JSON.stringify({
        students: each((seat) => ({ role: `a learner of kind ${seat}`, concern: reply(2) })),
        opening: reply(2),
        words: PANEL_WORDS,
      });
    case "question":
      return JSON.stringify({ question: `${reply(3)} Why is that?` });
    case "answer":
      return JSON.stringify({ answers: each(() => reply(9)) });
    case "revision":
      return lesson(name, speaker(subject + (prompt.match(/<panel_(\w+)>.*?<\/panel_\1>/gs) ?? []).join()));
    case "edit":
      return JSON.stringify(edits(prompt, reply));
    case "lesson":
    case "rewrite":
      return lesson(name, say);
    case "extract":
      return JSON.stringify({
        text: `The ${name} found in the material. ${say(2)}`,
        ...(name === "topic" && { title: "A course from the material", language: "en" }),
      });
    case "curriculum":
      return JSON.stringify(curriculum(name, subject.startsWith("Redraft"), prompt, say));
    case "facts":
      return JSON.stringify({ findings: [] });
    case "blueprint":
      return JSON.stringify(blueprint(prompt, say));
    case "quiz":
      return JSON.stringify(quiz(name, say));
    case "project":
      return `# Final project: ${name}\n\n${say(3)}\n\n## Deliverables\n\n1. ${say(1)}\n2. ${say(1)}\n\n## Rubric\n\n| Criterion | Good |\n|---|---|\n| Result | ${say(1)} |\n`;
    case "condense":
    case undefined:
      if (prompt.includes('{"notes": ')) return JSON.stringify({ notes: [say(2)] });
      return `# Notes on ${name}\n\n- ${say(2)}\n- ${say(2)}\n`;
  }
}

const PANEL_WORDS = {
  panel: "Review panel",
  round: "Round",
  author: "Author",
  check: "Quality check",
  revised: "The revised lesson replaces the draft.",
  kept: "The draft is kept.",
};

type Say = (sentences: number) => string;

const ENGLISH = [
  "The",
  "careful curious patient quick steady thoughtful bold quiet eager practical new keen",
  "learner reader teacher beginner partner student tutor colleague writer mentor group",
  "compares sketches explains checks measures rewrites questions sorts tests recalls maps",
  "one each another every this that",
  "example pattern method result question diagram mistake outline rule estimate source",
  "before after beside without against alongside despite within",
  "breakfast class practice lunch work rehearsal study discussion",
].map((list) => list.split(" "));

const PORTUGUESE = [
  "O",
  "aluno leitor professor padeiro vizinho colega aprendiz cozinheiro",
  "cuidadoso curioso paciente atento tranquilo experiente",
  "compara explica confere mede reescreve separa prepara observa",
  "uma cada outra essa aquela",
  "receita questão porção anotação lição dúvida situação",
  "antes_da_refeição depois_da_aula durante_a_manhã sem_nenhuma_pressa quando_não_está_trabalhando",
].map((list) => list.split(" ").map((words) => words.replaceAll("_", " ")));

/** No sentence comes twice in an answer, so a doubled one is a real fault in joining its pieces. */
function speakerOf(words: string[][], seed: string): Say {
  const said = new Set<string>();
  let draws = 0;
  const sentence = (): string => {
    const dice = createHash("sha256").update(`${draws++} ${seed}`).digest();
    const text = `${words[0]} ${words
      .slice(1)
      .map((list, die) => list[dice.readUInt8(die) % list.length])
      .join(" ")}.`;
    if (said.has(text)) return sentence();
    said.add(text);
    return text;
  };
  return (sentences) => Array.from({ length: sentences }, sentence).join(" ");
}

function lesson(title: string, say: Say): string {
  const ask = () => `- Why is it that t${say(1).slice(1, -1)}?`;
  return `${[
    `# ${title}`,
    say(3),
    "## Goal",
    say(2),
    "## Where you are",
    say(2),
    "## Steps",
    "### 1. Look",
    say(8),
    say(1),
    "### 2. Name",
    say(8),
    `> ${say(2)}`,
    say(1),
    "### 3. Apply",
    say(8),
    "## Reflect",
    `${ask()}\n${ask()}`,
    "## Review",
    `- ${say(1)}\n- ${say(1)}\n- ${say(1)}`,
    "## Your 2-minute action",
    say(2),
  ].join("\n\n")}\n`;
}

/** Adds a sentence to the selection, or else to the first and the last line of prose. */
function edits(prompt: string, say: Say) {
  const inside = (tag: string) => new RegExp(`<${tag}>\n(.*?)\n</${tag}>`, "s").exec(prompt)?.[1];
  const prose = inside("lesson_text")?.match(/^[A-Z].*$/gm) ?? [];
  const selection = inside("selection");
  const places = new Set(selection ? [selection] : [...prose.slice(0, 1), ...prose.slice(-1)]);
  return {
    edits: [...places].map((find) => ({ find, replace: `${find} Edited: ${say(1)}` })),
    summary: "Added a sentence where it was needed.",
  };
}

const FIXED_MODULE = /^<module_entry>\nTitle: (.*)\nLessons: (\d*)/gm;
const ANGLES = ["First look at", "Working with", "Mastering"];

function curriculum(course: string, isRedraft: boolean, prompt: string, say: Say) {
  const fixed = Array.from(prompt.matchAll(FIXED_MODULE), ([, title = "", count]) => ({
    title,
    count: Number(count) || 3,
  }));
  const modules =
    fixed.length > 0 ? fixed : ["Foundations", "Practice"].map((title) => ({ title, count: 3 }));
  return {
    title: course || "A drafted course",
    modules: modules.map(({ title, count }) => ({
      title,
      description: say(1),
      lessons: Array.from({ length: count }, (_, index) => ({
        title: `${ANGLES[index] ?? `Case ${index + 1} in`} ${title}${isRedraft ? ", revised" : ""}`,
        objectives: [say(1)],
        keyConcepts: [title],
        durationMinutes: 12,
      })),
    })),
  };
}

/** It gives out no source sections, so lessons find theirs by search unless a test says otherwise. */
function blueprint(prompt: string, say: Say) {
  const titles = Array.from(prompt.matchAll(/^<lesson_entry>\n(.*)/gm), ([, title]) => title);
  return {
    example: `A notebook. ${say(2)}`,
    conventions: [say(1)],
    cards: titles.map((title) => ({
      title,
      form: "concept",
      teaches: [say(1)],
      terms: [{ term: `The term of ${title}`, meaning: say(1) }],
      hook: `The hook of ${title}.`,
      exercises: [say(1)],
      reflection: [say(1)],
      action: say(1),
      after: `The notebook after ${title}.`,
    })),
    leftOut: [],
  };
}

/** The right answers always come first, as a careless model would have it, and the kinds are not in the mix asked for. */
function quiz(module: string, say: Say) {
  const options = () => [say(1), say(1), say(1), say(1)];
  const keys = [
    ...Array.from({ length: 2 }, () => ({ kind: "choice", options: options(), answer: 0 })),
    { kind: "several", options: options(), answers: [0, 1] },
    { kind: "true-false", answer: true },
    { kind: "short", accepted: ["12", "twelve"] },
  ];
  return {
    title: `Quiz: ${module}`,
    questions: keys.map((key) => ({ question: `${say(1)} What happens next?`, ...key, explanation: say(1) })),
  };
}
