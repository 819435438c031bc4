import { fold } from "../text/words.ts";
import type { Brief } from "./brief.ts";

/** The size that a brief, or a comment on a draft, asks for in words. The model has the last word on it. */
export interface StatedSize {
  /** The two ends of "8 to 10 lessons", or the same number twice. */
  lessons: [fewest: number, most: number] | undefined;
  modules: number | undefined;
  minutes: number | undefined;
}

/** From two to twenty. "One" is left out: in most of these languages it is also "a". */
const NUMBER_WORDS = [
  "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
  "dois|duas tres quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze quinze dezesseis dezessete dezoito dezenove vinte",
  "dos(?=\\s(?:lecciones|clases|modulos|semanas)) tres cuatro cinco seis siete ocho nueve diez once(?=\\s(?:lecciones|clases)) doce trece catorce quince dieciseis diecisiete dieciocho diecinueve veinte",
  "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt",
  "zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn zwanzig",
  "due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove venti",
  "два|две|двух три|трех|трёх четыре|четырех|четырёх пят[ьи] шест[ьи] сем[ьи] восемь|восьми девят[ьи] десят[ьи] одиннадцат[ьи] двенадцат[ьи] тринадцат[ьи] четырнадцат[ьи] пятнадцат[ьи] шестнадцат[ьи] семнадцат[ьи] восемнадцат[ьи] девятнадцат[ьи] двадцат[ьи]",
].map((line) => line.split(" "));
const NUMBERS = Array.from({ length: 19 }, (_, index) => ({
  value: index + 2,
  word: new RegExp(
    `(?<![\\p{L}-])(?:${NUMBER_WORDS.map((words) => words[index]).join("|")})(?!\\p{L})`,
    "gu",
  ),
}));
/** A larger number is a year, or a boast about other courses. */
const MOST_STATED = 200;
const TENS = ["twenty", "thirty", "forty", "fifty"];
const HAN_DIGITS = "一二三四五六七八九";

const LESSONS =
  "lessons?|lectures|classes|sessions|aulas|licoes|lecciones|clases|lecons|lektionen|lezioni|lessen|lekcj[ei]|" +
  "урок(?:а|ов|и|ів)|заняти[яй]|节课|節課|堂课|个课时|课时|课(?!程)|课程数|レッスン";
const MODULES =
  "modules|units|chapters|weeks|modulos|unidades|semanas|semaines|modulen?|wochen|moduli|" +
  "модул(?:я|ей|і|ів)|недел[иь]|个模块|个单元|章|周";
const MINUTES = "min(?:ute[sn]?|utos?|uti|s)?|минут\\p{L}*|分钟|分";

/** A number or a range of them, up to two words such as "short", and the noun. Or the noun as a label, then the number. */
function counted(nouns: string): RegExp {
  const range = "(?<![\\d.,])(\\d{1,4})(?:\\s*(?:[-–—~]|to|or|and|a|ou|o|bis|до|到|至)\\s*(\\d{1,4}))?";
  const between = `(?:(?!${MODULES}|${MINUTES}|hours?|of\\b|de\\b|per\\b)(?:\\d+-)?\\p{L}[\\p{L}-]*,? ){0,2}?`;
  const end = "(?![\\p{sc=Latin}\\p{sc=Cyrillic}])";
  return new RegExp(
    `${range}[ -]?${between}(?:${nouns})${end}|(?:${nouns})\\W{0,3}[:：][\\s*_]*${range}(?!\\d|\\s*(?:${MINUTES}|h))`,
    "u",
  );
}
const [LESSON_COUNT, MODULE_COUNT] = [counted(LESSONS), counted(MODULES)];
const LENGTH = new RegExp(`(\\d{1,3})[ -]?(?:${MINUTES})(?![a-z])`, "u");
const NAMES_LESSONS = new RegExp(`${LESSONS}|aula|leccion|lecon|урок`, "u");

/** Around a number of lessons, these make it the number in each module, a rate, or a part of the course. */
const IN_EACH_BEFORE =
  /(?:\b(?:of|with|de|com|con|mit|a|zu|je|da|each|cada)|\sпо|каждом|[每各]\p{L}*)[^\d]{0,12}$/u;
const IN_EACH_AFTER =
  /^\W*(?:each|apiece|cada|chacun|(?:per|por|par|pro|in each|a|every) \p{L}+|в (?:каждом|неделю|день))/u;
const A_PART =
  /(?:first|last|next|every|after|add|remove|drop|merge|primeir[ao]s|ultimas|первые|последние|каждые|[第前后每])\s*$/u;

export function sizeIn(text: string): StatedSize {
  const sentences = withDigits(text.slice(0, 20_000)).split(/[.!?;]\s|[。！？；\n]/);
  const modules = sentences.map((each) => rangeIn(each, MODULE_COUNT)).find(Boolean);
  const counts = sentences.flatMap((sentence) => {
    const found = rangeIn(sentence, LESSON_COUNT);
    if (!found || A_PART.test(found.before) || /\b(?:more|fewer|extra)\b/.test(found.words)) return [];
    const afterModules = MODULE_COUNT.test(found.before) || /each|cada|каждом|每/.test(found.before);
    const isTotal = /total|in all|всего|共/.test(sentence.slice(Math.max(0, found.before.length - 12)));
    const inEach =
      IN_EACH_AFTER.test(found.after) || (afterModules && IN_EACH_BEFORE.test(found.before) && !isTotal);
    if (!inEach) return [found.range];
    return modules ? [[found.range[0] * modules.range[0], found.range[1] * modules.range[1]] as const] : [];
  });
  // A smaller number beside it is more likely that of some part.
  const [lessons] = counts.sort((a, b) => b[1] - a[1]);
  const minutes = sentences.flatMap((each) =>
    NAMES_LESSONS.test(each) ? Number(LENGTH.exec(each)?.[1] ?? 0) : [],
  );
  return {
    lessons: lessons && [...lessons],
    modules: modules?.range[1],
    // Less is the length of an exercise.
    minutes: minutes.find((each) => each >= 3),
  };
}

/** The audience and the voice speak of people, whose numbers are not the course's. */
export function sizeInBrief({ format, basics, pedagogy, context }: Brief["sections"]): StatedSize {
  return sizeIn([format, basics, pedagogy, context].map((text) => text.slice(0, 5_000)).join("\n"));
}

function rangeIn(sentence: string, pattern: RegExp) {
  const match = pattern.exec(sentence);
  if (!match) return undefined;
  const [fewest = 0, most = fewest] = match.slice(1).filter(Boolean).map(Number);
  if (most > MOST_STATED) return undefined;
  const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index + match[0].length)];
  return fewest > 0 && most >= fewest
    ? { range: [fewest, most] as const, words: match[0], before, after }
    : undefined;
}

function withDigits(text: string): string {
  const han = (digit: string | undefined, none: number) => (digit ? HAN_DIGITS.indexOf(digit) + 1 : none);
  const units = ["one", ...(NUMBER_WORDS[0]?.slice(0, 8) ?? [])];
  const compounds = fold(text)
    .replace(new RegExp(`\\b(${TENS.join("|")})(?:[ -](${units.join("|")}))?\\b`, "g"), (_, tens, unit) =>
      String((TENS.indexOf(tens) + 2) * 10 + units.indexOf(unit) + 1),
    )
    .replaceAll("两", "二")
    .replace(/([一二三四五六七八九])?十([一二三四五六七八九])?/g, (_, tens, unit) =>
      String(han(tens, 1) * 10 + han(unit, 0)),
    )
    .replace(/[二三四五六七八九]/g, (digit) => String(han(digit, 0)));
  return NUMBERS.reduce((all, { word, value }) => all.replace(word, String(value)), compounds);
}
