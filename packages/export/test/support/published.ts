import { png, SECRET } from "@dogear/testing/illustrated-course";

/** Publishing details for the illustrated course. Its second credit is of a source that the course does not have. */
export const PUBLISHED = {
  "imagens/capa #1.png": png(300, 200),
  "publishing.yaml": `# ${SECRET}
author: Padaria <Escola> & cia
rights: © Padaria <Escola>, CC BY-SA 4.0
accent: #e9a93a
cover: "imagens/capa #1.png"
logo: imagens/forma.svg
credits:
  - { source: sources/entrevista.txt, title: Conversa <sobre> pão, licence: CC BY 4.0, address: "https://example.org/pão?a=1&b=[2]" }
  - { source: sources/${SECRET}.pdf, title: ${SECRET} }
`,
};
