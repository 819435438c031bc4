import { createHash } from "node:crypto";
import type { ContinuationStyle } from "./behaviour.ts";
import type { FakeRequest } from "./request-log.ts";

const words = (list: string) => list.split(" ");
const QUALITIES = words(
  "careful curious patient quick steady thoughtful bold quiet eager practical new keen",
);
const PEOPLE = words("learner reader teacher beginner partner student tutor colleague writer mentor group");
const ACTIONS = words(
  "compares sketches explains checks measures rewrites questions sorts tests recalls maps",
);
const THINGS = words(
  "example pattern method result question diagram mistake summary rule estimate source step",
);
const LINKS = words("before after beside without against alongside despite within");

const TAIL_LENGTH = 200;
const PREAMBLE = "Sure! Here is the continuation, from where I left off:\n\n";

/** Markdown that depends on its arguments alone. No sentence comes twice, so a doubled one is a real fault. */
export function normalAnswer(subject: string, wordCount: number, wording = "first"): string {
  const blocks = [`# ${subject.replace(/\s+/g, " ")}`];
  const used = new Set<string>();
  let draws = 0;

  function sentence(): string {
    const dice = createHash("sha256").update(`${wording} ${draws++} ${subject}`).digest();
    const pick = (list: string[], die: number) => list[dice.readUInt8(die) % list.length];
    const actor = `${pick(QUALITIES, 0)} ${pick(PEOPLE, 1)}`;
    const text = `The ${actor} ${pick(ACTIONS, 2)} one ${pick(THINGS, 3)} ${pick(LINKS, 4)} each ${pick(THINGS, 5)}.`;
    if (used.has(text)) return sentence();
    used.add(text);
    return text;
  }

  for (let part = 1; used.size * 9 < wordCount; part++) {
    blocks.push(`## Part ${part}`, `${sentence()} ${sentence()} ${sentence()}`);
    if (part % 2 === 0) blocks.push(`- ${sentence()}\n- ${sentence()}`);
  }
  return `${blocks.join("\n\n")}\n`;
}

/** The answer itself, or for a continuation prompt what a model of this style makes of the rest of it. */
export function replyTo(request: FakeRequest, answer: string, style: ContinuationStyle = "obey"): string {
  const { draft, anchor = "", subject } = request;
  if (draft === undefined) return answer;
  const rest = answer.slice(draft.length);
  switch (style) {
    case "obey":
      return anchor + rest;
    case "exact":
      return rest;
    case "repeat-tail":
      return [...draft].slice(-TAIL_LENGTH).join("") + rest;
    case "preamble":
      return PREAMBLE + anchor + rest;
    case "preamble-exact":
      return PREAMBLE + rest;
    case "start-over":
      return answer;
    case "start-over-reworded": {
      const reworded = normalAnswer(subject, answer.split(/\s+/).length, "second");
      return answer.split("\n", 1).join("") + reworded.slice(reworded.indexOf("\n"));
    }
  }
}
