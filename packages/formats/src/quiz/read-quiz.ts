import {
  fieldsOf,
  nestedFields,
  textAt,
  textOf,
  tryYaml,
  type YamlField,
  type YamlNode,
} from "../text/index.ts";
import { parseQuiz, type Quiz } from "./quiz.ts";

const keys = (names: string) => names.split(" ");
const TITLE = keys("quiz_title title titulo titre titel titolo");
const QUESTIONS = keys("questions perguntas questoes preguntas fragen domande");
const QUESTION = keys("question question_text text prompt pergunta enunciado pregunta frage domanda");
const SCENARIO = keys("scenario context cenario contexto escenario");
const OPTIONS = keys("options choices answers opcoes alternativas opciones choix optionen antworten opzioni");
const OPTION_TEXT = keys("text option answer texto texte testo label");
const OPTION_NAME = keys("id letter key letra label");
const IS_RIGHT = keys("correct is_correct correta correto correcta richtig corretta");
const ANSWER = keys(
  "correct_answer correct_option answer correct resposta_correta resposta respuesta_correcta respuesta",
);
const ANSWER_INDEX = keys("correct_index answer_index correct_answer_index");
const EXPLANATION = keys(
  "explanation feedback rationale explicacao justificativa explicacion explication erklarung spiegazione",
);

interface Option {
  name: string | undefined;
  text: string;
  right: boolean;
}

/** Dogear's own shape, or the common ones that people bring. A question whose answer would be a guess is skipped. */
export function readQuiz(text: string): Quiz & { skipped: number } {
  const own = parseQuiz(text);
  if (own) return { ...own, skipped: 0 };
  const { fields, all } = findQuestions(text);
  const questions = all.flatMap((item) => readQuestion(fieldsOf(item)) ?? []);
  return { title: textAt(fields, TITLE) ?? "", questions, skipped: all.length - questions.length };
}

/** Where the questions that `readQuiz` skips begin. */
export function unmarkableLines(text: string): number[] {
  return findQuestions(text).all.flatMap((item) => (readQuestion(fieldsOf(item)) ? [] : item.line));
}

function findQuestions(text: string): { fields: YamlField[]; all: YamlNode[] } {
  const fields = (tryYaml(text) ?? []).flatMap((document) => nestedFields(document));
  const list = valueAt(fields, QUESTIONS);
  return { fields, all: list?.kind === "list" ? list.items : [] };
}

function valueAt(fields: YamlField[], names: string[]): YamlNode | undefined {
  return fields.find(({ words, value }) => value.kind !== "text" && names.includes(words.join("_")))?.value;
}

function readQuestion(fields: YamlField[]): Quiz["questions"][number] | undefined {
  const question = [textAt(fields, SCENARIO), textAt(fields, QUESTION)].filter(Boolean).join("\n\n");
  const options = readOptions(valueAt(fields, OPTIONS));
  const answer = answerOf(fields, options);
  if (!question || options.length < 2 || options.some(({ text }) => !text) || !options[answer])
    return undefined;
  const explanation = textAt(fields, EXPLANATION) ?? "";
  return { question, options: options.map(({ text }) => text), answer, explanation };
}

function readOptions(node: YamlNode | undefined): Option[] {
  const named = fieldsOf(node).map(({ key, value }) => readOption(value, key));
  const options = node?.kind === "list" ? node.items.map((item) => readOption(item)) : named;
  // "A) …", "B) …": the letters are names, and every format letters the options itself.
  const lettered = options.every(({ text }, index) =>
    new RegExp(`^${letterOf(index)}[).:] `, "i").test(text),
  );
  return lettered ? options.map((option) => ({ ...option, text: option.text.slice(3) })) : options;
}

function readOption(node: YamlNode, key?: string): Option {
  const fields = fieldsOf(node);
  const [only] = fields.length === 1 && fields[0]?.key.length === 1 ? fields : [];
  return {
    name: key ?? only?.key ?? textAt(fields, OPTION_NAME),
    text: textOf(only?.value ?? node) ?? textAt(fields, OPTION_TEXT) ?? "",
    right: /^(?:true|yes|sim|s[ií])$/i.test(textAt(fields, IS_RIGHT) ?? ""),
  };
}

function letterOf(index: number): string {
  return String.fromCharCode(97 + (index % 26));
}

/** A bare 2 may count from 0 or from 1, so a number is an answer only where it names or is an option. */
function answerOf(fields: YamlField[], options: Option[]): number {
  const index = textAt(fields, ANSWER_INDEX);
  if (index !== undefined) return Number(index);
  const stated = textAt(fields, ANSWER);
  const tests: ((option: Option, index: number) => boolean)[] = [
    ({ right }) => right,
    ({ name }) => stated !== undefined && name?.toLowerCase() === stated.toLowerCase(),
    ({ text }) => text === stated || text === stated?.replace(/^[a-z][).:] /i, ""),
    (_, index) => letterOf(index) === stated?.toLowerCase(),
  ];
  const found = tests.map((test) => options.filter(test)).find(({ length }) => length > 0) ?? [];
  return found.length === 1 && found[0] ? options.indexOf(found[0]) : -1;
}
