import { crc32, deflateSync } from "node:zlib";

export const ILLUSTRATED_TITLE = `Pão & <b>"forno"</b> d'avó </title></script>`;

/** No learner may ever see this word. Each thing that must stay private holds it. */
export const SECRET = "sigiloso";

/** A real PNG, of a warm gradient. */
export function png(width: number, height: number): Buffer {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  function chunk(type: string, data: Buffer): Buffer {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  }
  const row = [0, ...Array.from({ length: width }, (_, x) => [233, 120 + (100 * x) / width, 58]).flat()];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(Buffer.from(row))))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

const CURRICULUM = `title: ${JSON.stringify(ILLUSTRATED_TITLE)}
modules:
  - id: 1
    title: Massa & <i>fermento</i>
    description: ${SECRET}
    lessons:
      - { id: "1.1", title: 'Água < farinha & "sal"', notes: ${SECRET} }
      - { id: "1.2", title: Dobras }
  - id: 2
    title: O forno
    lessons:
      - { id: "2.1", title: Vapor }
`;

const FIRST_LESSON = `---
status: ${SECRET}
---
# Água < farinha & "sal"

<!-- ${SECRET} -->
Pese tudo antes de começar.[^1] Depois siga para [as dobras](1.2-dobras.md) ou veja [a tabela](#proporções).

![Miolo aberto](<../imagens/miolo aberto.png>)

## Proporções

| Ingrediente | Gramas | Porcentagem |
|---|--:|:-:|
| Farinha | 500 | 100% |
| Água | 350 | 70% |

> O levain é como um bicho de estimação: come todo dia.

\`\`\`js
const hidratacao = (agua, farinha) => agua < farinha && \`\${Math.round((100 * agua) / farinha)}% de água para cada medida de farinha\`;
\`\`\`

\`\`\`mermaid
graph LR;
  Água-->B{Cresceu?};
  B -->|sim| C[Modelar & assar]
  B -- não --> Água
\`\`\`

\`\`\`text
misturar → dobrar → modelar → assar
\`\`\`

- [x] Pesar
- [ ] Misturar

<details><summary>E se grudar?</summary>

Molhe as mãos.

</details>

[^1]: Uma balança de cozinha basta.
`;

const quiz = (title: string, ...questions: string[]) => `title: ${title}
questions:
${questions
  .map(
    (question) => `  - question: ${question}
    options: [{ text: Menos de <b>2*3*4</b> }, { text: A certa, correct: true }, { text: Nenhuma }]
    explanation: Porque sim & pronto.
`,
  )
  .join("")}`;

/** To take the place of the first quiz. The answers are A and C, false, and "glúten". */
export const OTHER_KINDS = {
  "assessments/quiz-1.yaml": `title: Massa <1>
questions:
  - question: O que atrasa a massa?
    options: [{ text: Sal, correct: true }, 0, { text: Frio <b>, correct: true }]
    explanation: Os dois & só.
  - question: Na geladeira a massa para de crescer.
    answer: false
  - question: Que proteína estica?
    accept: [glúten, o glúten <i>]
`,
};

/** A finished course in Portuguese with all that an export has to carry. In every quiz the second option is right. */
export function illustratedCourse(): Record<string, string | Buffer> {
  return {
    "COURSE-BRIEF.md": `# Brief\n\nIdioma: português do Brasil\n\n## Público-alvo\nAdultos. ${SECRET}\n`,
    "curriculum.yaml": CURRICULUM,
    "sources/entrevista.txt": `Uma conversa longa sobre pão. ${SECRET}\n`,
    [`imagens/${SECRET}.png`]: png(3, 3),
    "imagens/miolo aberto.png": png(480, 160),
    "imagens/forma.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="80"><!-- ${SECRET} --><ellipse cx="100" cy="40" rx="90" ry="35" fill="#c98a3c"/></svg>`,
    "lessons/1.1-agua.md": FIRST_LESSON,
    "lessons/1.2-dobras.md": "# Dobras\n\nDobre a massa quatro vezes.\n\n![Um pão](../imagens/forma.svg)\n",
    "lessons/2.1-vapor.md":
      "# Vapor\n\nAsse com a panela tampada.\n\n![Panela](https://example.org/panela.png)\n",
    "assessments/quiz-1.yaml": quiz("Massa <1>", "Quanta água?", "Quantas dobras?", "Quanto sal?"),
    "assessments/quiz-2.yaml": quiz("Forno", "Quanto vapor?"),
    "assessments/final-project.md": "Asse um pão por semana, sem receita.\n",
  };
}
