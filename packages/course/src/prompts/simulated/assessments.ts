import type { CourseSetting } from "@dogear/formats/brief";
import type { Quiz, QuizQuestion } from "@dogear/formats/quiz";
import { escapeMarkdown } from "@dogear/formats/text";
import { bullets, clip } from "../parts/delimit.ts";
import { templateLanguage } from "./templates.ts";

/** Each is a kind, a question, its explanation, and its answers with the right ones first. "%" stands for a lesson's title. */
const QUIZZES = {
  en: {
    title: "Simulated quiz: %",
    questions: [
      "choice|A friend is new to “%” and asks where to begin. What do you suggest?|A case gives the rule something to hold on to.|Describe one real case|Memorise the rules|List every term|Try the hardest task",
      "choice|You are about to try “%”. How will you learn the most from it?|A prediction gives you something to compare the result with.|Predict the result first|Skip the hard parts|Copy a finished example|Wait until you feel sure",
      "several|Your notes on “%” have grown too long. Which details do you keep?|An idea matters when the result depends on it.|Those that affect the result|Those that explain a mistake|Those with technical names|Those that you wrote first",
      "true-false|Your first attempt at “%” went well. That shows that you understand why it works.|One success may be luck. Try it again on a different case.",
      "short|You want to find out why “%” went wrong. How many things do you change in each try?|Only a single change shows you the cause.|1|one",
    ],
  },
  pt: {
    title: "Questionário simulado: %",
    questions: [
      "choice|Uma amiga está começando em “%” e pergunta por onde ir. O que você sugere?|O caso dá à regra onde se apoiar.|Descrever um caso real|Decorar todas as regras|Listar todos os termos|Tentar o mais difícil",
      "choice|Você vai praticar “%”. Como aprender o máximo com isso?|A previsão dá com o que comparar o resultado.|Prever o resultado antes|Pular as partes difíceis|Copiar um exemplo pronto|Esperar até ter certeza",
      "several|Suas notas sobre “%” ficaram longas. Que detalhes você guarda?|Uma ideia importa quando o resultado depende dela.|Os que afetam o resultado|Os que explicam um erro|Os que têm nome técnico|Os que anotou primeiro",
      "true-false|Sua primeira tentativa em “%” deu certo. Isso mostra que você entende por que funciona.|Um acerto pode ser sorte. Tente de novo em outro caso.",
      "short|Você quer descobrir por que “%” deu errado. Quantas coisas você muda em cada tentativa?|Só uma mudança isolada revela a causa.|1|uma",
    ],
  },
};

export function simulateQuiz(setting: CourseSetting, module: string, lessons: string[]): Quiz {
  const { title, questions } = QUIZZES[templateLanguage(setting, module, ...lessons)];
  const about = (template: string, subject: string) => template.replace("%", () => clip(subject, 200));
  return {
    title: about(title, module),
    questions: questions.map((template, index): QuizQuestion => {
      const [kind, question = "", explanation = "", ...answers] = template.split("|");
      const words = { question: about(question, lessons[index % lessons.length] ?? module), explanation };
      if (kind === "several") return { kind, ...words, options: answers, answers: [0, 1] };
      if (kind === "true-false") return { kind, ...words, answer: false };
      if (kind === "short") return { kind, ...words, accepted: answers };
      return { kind: "choice", ...words, options: answers, answer: 0 };
    }),
  };
}

export function simulateProject(setting: CourseSetting, modules: string[]): string {
  const title = escapeMarkdown(setting.title);
  const stages = bullets(modules.slice(0, 30).map((module) => escapeMarkdown(clip(module, 200))));
  if (templateLanguage(setting, ...modules) === "pt") {
    return `# Projeto final: ${title}

*Texto simulado pelo modelo de demonstração. Um modelo real criaria um projeto próprio para o assunto.*

## O desafio

Escolha uma situação real da sua vida e resolva-a do começo ao fim, usando uma ideia de cada módulo:

${stages}

## Entregas

1. Um plano de uma página, com o resultado que você prevê.
2. O trabalho pronto, ou um registro dele.
3. Um relato curto de uma decisão que você tomou e do que mudaria.

## Rubrica

| Critério | Peso | Ainda não | Bom | Excelente |
|---|---|---|---|---|
| Plano | 30 | Não prevê um resultado | Prevê um resultado | Diz como medi-lo |
| Trabalho | 50 | Está incompleto | Usa todos os módulos | Melhorou na segunda tentativa |
| Relato | 20 | Só conta o que houve | Justifica uma decisão | Propõe o próximo teste |
`;
  }
  return `# Final project: ${title}

*Simulated by the demo model from a template. A real model would design a project for the subject itself.*

## The challenge

Choose a real situation from your own life and see it through, using one idea from each module:

${stages}

## Deliverables

1. A one-page plan, with the result that you predict.
2. The finished work, or a record of it.
3. A short account of one decision you made, and what you would change.

## Rubric

| Criterion | Weight | Not yet | Good | Excellent |
|---|---|---|---|---|
| Plan | 30 | Predicts no result | Predicts a result | Says how to measure it |
| Work | 50 | Is unfinished | Uses every module | Improved on a second try |
| Account | 20 | Only tells what happened | Gives a decision's reason | Proposes the next test |
`;
}
