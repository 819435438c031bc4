import type { Quiz } from "./quiz.ts";

/** Models name options by letter or by place, however they are asked, and a shuffle must not make that untrue. */

type Question = Quiz["questions"][number];

const LETTERS = "ABCD";
const LETTER = /(?<![\p{sc=Latn}\p{N}°'’_\\-])[A-D](?![\p{sc=Latn}\p{N}+#_]|-\w)/gu;
const OPTION =
  "options?|answers?|choices?|opç(?:ão|ões)|alternativas?|respostas?|opci[oó]n(?:es)?|respuestas?|réponses?|antwort(?:en)?|opzion[ei]|rispost[ae]|вариант\\S*|ответ|选项|選択肢";
const NAMED_BEFORE = new RegExp(`(?:${OPTION})(?: is|:)?\\s*\\(?$|\\b[A-D](?:,| and| or|, and)\\s$`, "i");
const VERB_AFTER = /^ (?:is|isn't|was|would|and [A-D]\b|or [A-D]\b|é|está|es|est|ist|è)(?!\p{L})|^, [A-D]\b/u;
const BY_PLACE = new RegExp(
  `(?:first|second|third|fourth|last|primeira|segunda|terceira|quarta|última|primera|tercera|cuarta|première|deuxième|dernière|erste|zweite|letzte)(?: \\w+)? (?:${OPTION})|(?:${OPTION})\\s*\\(?(?:[0-4]|[b-d])\\b|\\([a-d]\\)`,
  "iu",
);
const ABOUT_OTHERS =
  /\b(?:above|below|of these|both|neither)\s*\.?$|^(?:all|none|both|neither) of (?:the above|these|them)|anteriores|acima|ci-dessus|oben genannt|precedenti|перечисленн|以上|上記|\b[A-Da-d1-4] (?:and|or|e|y|et|und) [B-Db-d2-4]\b/iu;

/** Whether its options can change places, given that `relettered` then puts the explanation right. */
export function canShuffle(question: Question): boolean {
  const { options, explanation } = question;
  if (options.some((option) => ABOUT_OTHERS.test(option))) return false;
  if (BY_PLACE.test(explanation.replace(LETTER, "X"))) return false;
  const letters = lettersIn(question);
  // Beside letters that surely name options, even what looks like an article may be one.
  return letters.every(({ isSure }) => isSure) || letters.every(({ mayBeArticle }) => mayBeArticle);
}

/** The explanation, for these options in their new order. */
export function relettered(question: Question, options: string[]): string {
  const sure = new Set(lettersIn(question).flatMap(({ at, isSure }) => (isSure ? at : [])));
  return question.explanation.replace(LETTER, (letter, at: number) => {
    const option = question.options[LETTERS.indexOf(letter)];
    return (sure.has(at) && option !== undefined && LETTERS[options.indexOf(option)]) || letter;
  });
}

function lettersIn({ question, options, explanation }: Question) {
  // As in "vitamin C", or a triangle's corners.
  const subject = [
    question.replace(/(^|[.?!] )A /g, "$1"),
    ...options.map((option) => option.replace(/^A /, "")),
  ];
  const ofSubject = new Set(subject.join(" ").match(LETTER));
  return Array.from(explanation.matchAll(LETTER), ({ 0: letter, index: at }) => {
    const [before, after] = [explanation.slice(0, at), explanation.slice(at + 1)];
    const standsAlone = /(?:^|[.!?;,] |\b(?:so|and|but|while|because) )$/i.test(before);
    const isNamed =
      NAMED_BEFORE.test(before) || after.startsWith(")") || (standsAlone && VERB_AFTER.test(after));
    const isSure = isNamed && !ofSubject.has(letter);
    // An "A" that does not open a sentence, or that a verb follows, is no article.
    const mayBeArticle =
      letter === "A" && /(?:^|[.!?:] )$/.test(before) && !isNamed && !/^ \w+s\b/.test(after);
    return { at, isSure, mayBeArticle };
  });
}
