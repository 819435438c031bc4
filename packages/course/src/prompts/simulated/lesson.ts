import type { CourseSetting } from "@dogear/formats/brief";
import { textsIn } from "@dogear/formats/curriculum";
import { escapeMarkdown } from "@dogear/formats/text";
import { clip } from "../parts/delimit.ts";
import type { LessonBrief } from "../parts/lesson-brief.ts";
import { excerpts, templateLanguage } from "./templates.ts";

interface Blanks {
  title: string;
  module: string;
  /** The rest are "" where the course does not give them. */
  before: string;
  objectives: string;
  concepts: string;
  audience: string;
  passage: string;
  request: string;
}

export function simulateLesson(setting: CourseSetting, lesson: LessonBrief): string {
  const { entry, module, before, after, passages, instruction = "" } = lesson;
  const listed = (key: RegExp) =>
    Object.entries(entry.details)
      .flatMap(([name, detail]) => (key.test(name) ? textsIn(detail) : []))
      .join("; ");
  const blank = (text = "") => escapeMarkdown(clip(text, 240));
  const template = { en: english, pt: portuguese }[
    templateLanguage(setting, module.title, entry.title, ...before, ...after)
  ];
  return template({
    title: escapeMarkdown(entry.title),
    module: blank(module.title),
    before: blank(before.at(-1)),
    objectives: blank(listed(/objecti|objetiv|outcome|goal/i)),
    concepts: blank(listed(/concept|conceit|topic/i)),
    audience: blank(excerpts(setting.brief.audience, 1)[0]),
    passage: blank(excerpts(passages[0]?.text ?? "", 1)[0]),
    request: blank(instruction),
  });
}

function english({
  title,
  module,
  before,
  objectives,
  concepts,
  audience,
  passage,
  request,
}: Blanks): string {
  return `# ${title}

*Simulated by the demo model from a template. A real model would teach the subject itself.*${request && ` *You asked: “${request}”*`}

A friend stops you and asks for help with “${title}”. You have heard the words before, yet when you try to show them, you cannot find where to begin. That gap is smaller than it feels.

## Goal

By the end you will be able to explain “${title}” in your own words and try it once without help.${objectives && ` The curriculum puts it this way: ${objectives}.`}

## Where you are

${before ? `You have already worked on “${before}”, and this builds on it.` : "You are at the very start, and need nothing but curiosity."} It is normal to feel unsure in this part of “${module}”.${audience && ` The course has this reader in mind: “${audience}”`}

## Steps

### 1. Look at one real case

Find a single example of “${title}” and describe only what you can see: what was there at the start, what was done, and what came out. Resist explaining it yet. Beginners who reach for the rule first tend to notice only what agrees with it. If you get stuck, describe the case as you would over the telephone, to someone who cannot see it, and keep going until they could draw it.${passage && ` The author's material offers a start: “${passage}”`}

Now that you have a case, you need words for its parts.

### 2. Name what matters

Go through your description and underline whatever would change the result if it were different. Those are the ideas to keep, and the rest is scenery.${concepts && ` Look especially for these: ${concepts}.`} Write one plain sentence about each, the kind you could say aloud to your friend.

> Learning this is like finding your way in a new town: a few landmarks help more than a list of every street.

With the landmarks in place, you can walk the route yourself.

### 3. Try it, then change one thing

Predict what will happen, make a small attempt, and compare the two. The usual mistake is to change several things at once, so that nobody can tell which of them mattered. If that happens, go back to your last good attempt and alter just one. After two rounds you will have something to show your friend.

\`\`\`text
predict → try → compare → adjust
\`\`\`

## Reflect

- Where have you already met “${title}” without noticing it?
- Which part would be hardest to explain to someone else, and why?

## Review

- A real case comes before the rule.
- The ideas that matter are those that change the result.
- One change at a time shows you the cause.

## Your 2-minute action

Write down one situation this week in which you will use “${title}”. You are done when the note names a day and a place.
`;
}

function portuguese(blanks: Blanks): string {
  const { title, module, before, objectives, concepts, audience, passage, request } = blanks;
  return `# ${title}

*Texto simulado pelo modelo de demonstração. Um modelo real ensinaria o assunto em si.*${request && ` *Você pediu: “${request}”*`}

Uma amiga pede a sua ajuda com “${title}”. Você já ouviu essas palavras, mas, na hora de mostrar, não sabe por onde começar. Essa distância é menor do que parece.

## Objetivo

Ao final, você saberá explicar “${title}” com as suas palavras e fazer uma tentativa sem ajuda.${objectives && ` O currículo diz assim: ${objectives}.`}

## Onde você está

${before ? `Você já trabalhou em “${before}”, e partimos daí.` : "Você está bem no começo, e só precisa de curiosidade."} É normal ter dúvidas nesta parte de “${module}”.${audience && ` O curso foi pensado para este público: “${audience}”`}

## Passos

### 1. Observe um caso real

Encontre um único exemplo de “${title}” e descreva apenas o que dá para ver: o que havia no início, o que foi feito e qual foi o resultado. Não tente explicar ainda. Quem começa pela regra costuma notar só o que concorda com ela. Se travar, descreva o caso como faria ao telefone, para alguém que não pode vê-lo, e continue até que a pessoa consiga desenhá-lo.${passage && ` O material do curso dá um ponto de partida: “${passage}”`}

Agora que você tem um caso, faltam nomes para as partes dele.

### 2. Dê nome ao que importa

Releia a sua descrição e sublinhe tudo o que mudaria o resultado se fosse diferente. Essas são as ideias a guardar, e o resto é cenário.${concepts && ` Procure em especial: ${concepts}.`} Escreva uma frase simples sobre cada uma, do tipo que você diria em voz alta à sua amiga.

> Aprender isto é como andar por uma cidade nova: poucos pontos de referência ajudam mais do que a lista de todas as ruas.

Com as referências no lugar, você já pode fazer o caminho.

### 3. Tente, depois mude uma coisa

Preveja o que vai acontecer, faça uma tentativa pequena e compare as duas coisas. O erro mais comum é mudar vários detalhes de uma vez, e aí ninguém sabe qual deles fez diferença. Se isso acontecer, volte à última tentativa boa e altere só um. Em duas rodadas você terá algo para mostrar à sua amiga.

\`\`\`text
prever → tentar → comparar → ajustar
\`\`\`

## Para refletir

- Onde você já encontrou “${title}” sem perceber?
- Que parte seria mais difícil de explicar a outra pessoa, e por quê?

## Revisão

- O caso real vem antes da regra.
- As ideias que importam são as que mudam o resultado.
- Uma mudança por vez revela a causa.

## Sua ação de 2 minutos

Anote uma situação desta semana em que você vai usar “${title}”. Está feito quando a nota tiver um dia e um lugar.
`;
}
