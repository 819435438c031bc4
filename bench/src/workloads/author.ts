import { kindOf } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { getEncoding, type TiktokenEncoding } from "js-tiktoken";
import { chance, LANGUAGES, type Language, Speaker } from "./languages.ts";

/** A real tokenizer. It is slow, so it is given each sentence once. */
export function tokenizer(name: TiktokenEncoding): (text: string) => number {
  const encoding = getEncoding(name);
  const counts = new Map<string, number>();
  return (text) =>
    text.split(/(?<=。|\n)(?!\n)|(?<=\.)(?= )/).reduce((sum, sentence) => {
      const count = counts.get(sentence) ?? encoding.encode(sentence).length;
      counts.set(sentence, count);
      return sum + count;
    }, 0);
}

export interface Temper {
  /** How much it writes, over what a prompt asks for in words. Each answer is up to a quarter off that. */
  length: number;
  /** The share of its first drafts that have no steps, and so fail the quality check. */
  careless: number;
}

/** A model that goes by the words of a prompt, as a real one must. It knows nothing of what a quote expects. */
export function author(temper: Temper): (request: FakeRequest) => string {
  return ({ subject, system, prompt }) => {
    const language = languageOf(system + prompt);
    const speaker = new Speaker(language, subject + system.slice(0, 3000));
    const length = temper.length * (0.75 + chance(subject) / 2);
    const say = (words: number) => speaker.say(words * length);
    const number = (pattern: RegExp) => Number(pattern.exec(prompt)?.[1]);
    const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
    const name = /"(.*?)"/.exec(subject)?.[1] ?? "";

    const kind = kindOf(subject);
    switch (kind) {
      case "lesson":
      case "rewrite":
      case "revision": {
        const words = number(/Aim for about (\d+) words/) * length * (kind === "revision" ? 1.05 : 1);
        const careless = kind === "lesson" && chance(`careless ${subject}`) < temper.careless;
        return careless ? `# ${name}\n\n${speaker.say(words)}\n` : lesson(name, speaker, words);
      }
      case "quiz": {
        const options = () => times(4, () => speaker.title());
        const question = () => ({ question: say(50), options: options(), answer: 0, explanation: say(55) });
        return JSON.stringify({ title: name, questions: times(number(/a quiz of (\d+)/), question) });
      }
      case "project":
        return `# ${speaker.title()}\n\n${times(6, () => `## ${speaker.title()}\n\n${say(800 / 6)}`).join("\n\n")}\n`;
      case "curriculum": {
        const entry = () => ({
          title: speaker.title(),
          objectives: times(2, () => say(12)),
          keyConcepts: [speaker.title()],
          durationMinutes: 10,
        });
        const modules = times(2, () => ({
          title: speaker.title(),
          description: say(20),
          lessons: times(3, entry),
        }));
        return JSON.stringify({ title: name, modules });
      }
      case "blueprint": {
        const cards = number(/Draw (\d+) of/);
        const ids = Array.from(prompt.matchAll(/^\[(\S+)\]/gm), ([, id]) => id);
        const each = Math.ceil(ids.length / cards);
        const card = () => ({
          sections: ids.splice(0, each),
          teaches: times(3, () => say(15)),
          terms: times(2, () => ({ term: speaker.title(), meaning: say(15) })),
          changes: times(5, () => say(18)),
          ...{ hook: say(25), opening: say(12), analogy: say(25), mistake: say(25), action: say(25) },
          exercises: times(2, () => say(30)),
          reflection: times(2, () => say(15)),
          after: say(80),
        });
        const shared = prompt.includes('{"example"') && {
          example: say(130),
          conventions: times(10, () => say(22)),
        };
        return JSON.stringify({ ...shared, cards: times(cards, card) });
      }
      case "facts": {
        const finding = () => ({ claim: say(20), quotation: say(20), why: say(30), kind: "contradicted" });
        return JSON.stringify({ findings: times(Math.round(chance(`facts ${subject}`) * 3), finding) });
      }
      case "extract":
        return JSON.stringify({
          text: say(180),
          ...(subject.includes("topic") && { title: null, language: null }),
        });
      case "cast": {
        const students = times(number(/a panel of (\d+)/), () => ({
          role: speaker.title(),
          concern: say(20),
        }));
        const { goal, steps, review, reflect, position, action } = language.headings;
        const words = {
          panel: goal,
          round: steps,
          author: review,
          check: reflect,
          revised: position,
          kept: action,
        };
        return JSON.stringify({ students, opening: say(30), words });
      }
      case "question":
        return JSON.stringify({ question: say(40) });
      case "answer":
        return JSON.stringify({ answers: times(number(/a panel of (\d+)/), () => say(100)) });
      case "edit":
        throw new Error("No measure edits a lesson.");
      case "condense":
      case undefined:
        return say(700);
    }
  };
}

function languageOf(text: string): Language {
  if (/\p{sc=Han}/u.test(text)) return LANGUAGES.Chinese;
  return /\p{sc=Cyrillic}/u.test(text) ? LANGUAGES.Cyrillic : LANGUAGES.Latin;
}

function lesson(title: string, speaker: Speaker, words: number): string {
  const { headings, ask } = speaker.language;
  const line = () => speaker.say(1);
  const step = (number: number) =>
    `### ${number}. ${speaker.title()}\n\n${speaker.say((words - 330) / 3)}\n\n${line()}`;
  return `${[
    `# ${title}`,
    speaker.say(40),
    `## ${headings.goal}\n\n${line()}`,
    `## ${headings.position}\n\n${speaker.say(40)}`,
    `## ${headings.steps}\n\n${step(1)}\n\n${step(2)}\n\n> ${line()}\n\n${step(3)}`,
    `## ${headings.reflect}\n\n- ${ask(speaker.clause())}\n- ${ask(speaker.clause())}`,
    `## ${headings.review}\n\n- ${line()}\n- ${line()}\n- ${line()}`,
    `## ${headings.action}\n\n${line()}`,
  ].join("\n\n")}\n`;
}
