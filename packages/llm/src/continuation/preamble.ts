import { ASSENT } from "../answer/remarks.ts";

/** Recognises what a model says before it gets on with the text: "Sure, here is the continuation:". */

const MAX_LENGTH = 160;
const MAX_LINES = 3;

const END = String.raw`(?=[\s\p{P}]*$)`;

// Whole phrases, since a lesson may well say "Continue stirring" or "Voici la suite de Fibonacci".
const ANNOUNCEMENT = [
  `here(?:'s| is) (?:the|my|a) (?:continuation|continued|(?:rest|remainder)(?:${END}| of (?:the|my|your) (?:lesson|text|answer|response|document)))`,
  String.raw`(?:i'll|i will|let me) (?:now )?(?:continue|resume|pick up|carry on)(?:${END}|(?: \w+){0,4} (?:where|lesson|text))`,
  "(?:continuing|resuming|picking up|carrying on)(?: right| exactly)?(?: from| with)? (?:where|the (?:lesson|text|draft|anchor))",
  "(?:aqui está|aqui vai|segue) (?:a continuação|o rest(?:o|ante) d[ao] (?:lição|aula|texto))",
  "aquí (?:está|tienes|va) (?:la continuación|el resto de(?:l texto| la lección))",
  "(?:continuando|continuo|continúo|retomando|retomo|vou continuar|riprendo) (?:de |desde |da )?(?:onde|donde|dove)",
  `voici la suite(?:${END}| du texte| du cours| de la leçon)|je (?:reprends|continue) (?:là )?où`,
  "hier (?:ist|kommt|folgt) die fortsetzung|ich (?:fahre|mache|setze) .{0,40}(?:fort|weiter),? wo",
  "ecco (?:il seguito|la continuazione)|hier is het vervolg",
  "вот продолжение|продолжаю с (?:того )?места",
  "以下是.{0,8}(?:续写|后续|剩余)|我?将?从.{0,8}(?:中断|停下).{0,4}继续|(?:以下が)?続き(?:です|を書きます)|이어서 (?:작성|계속)",
  `(?:continuing|continued|continuation|continuando|continuação|continuación|fortsetzung|продолжение|继续|続き)${END}`,
].join("|");

const REMARK = new RegExp(
  String.raw`^[*_(\[]*(?:(?:${ASSENT})${END}|(?:(?:${ASSENT})[\s\p{P}]+)*(?:${ANNOUNCEMENT}))`,
  "iu",
);

const WHOLE_LINE = /^\s*(\S[^\n]*)\n(?:\r?\n)?/;
const UP_TO_COLON = /^\s*(\S[^\n:：]*)(?:: |：(?!\s))/;
const RULE = /^---+\r?\n(?:\r?\n)?/;
const SENTENCE_START = /^[*_([<¡¿]*(?:[\p{Lu}\p{Lo}]|$)|^[*_([<]+\p{L}/u;
const SENTENCE_END = /[.!:…。！：؟।)\]][*_]*$/u;

/** The length of an opening that is surely a remark to us, with the line breaks that end it. */
export function knownPreambleLength(reply: string): number {
  let length = 0;
  for (let line = 0; line < MAX_LINES; line++) {
    const rest = reply.slice(length, length + MAX_LENGTH);
    const remark = [UP_TO_COLON, WHOLE_LINE]
      .map((shape) => shape.exec(rest))
      .find((found) => found?.[1] && REMARK.test(found[1].replaceAll("’", "'")));
    if (!remark) break;
    length += remark[0].length;
    length += RULE.exec(reply.slice(length, length + MAX_LENGTH))?.[0].length ?? 0;
  }
  return length;
}

/**
 * The length of a first line that has the shape of a remark, in any language. It proves nothing unless a
 * repeat follows. A line with a number is more likely one of a series.
 */
export function possiblePreambleLength(reply: string): number {
  const [whole = "", line = ""] = WHOLE_LINE.exec(reply.slice(0, MAX_LENGTH)) ?? [];
  return SENTENCE_START.test(line) && SENTENCE_END.test(line.trimEnd()) && !/\d/.test(line)
    ? whole.length
    : 0;
}

/** Whether a reply that broke off here might have been in the middle of a remark. */
export function mayBeUnfinishedPreamble(reply: string): boolean {
  const line = reply.trim();
  return (
    line.length <= MAX_LENGTH && !line.includes("\n") && (SENTENCE_START.test(line) || /^-+$/.test(line))
  );
}
