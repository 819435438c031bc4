import type { CourseSetting } from "@dogear/formats/brief";
import type { Aspect } from "../../model/order.ts";
import { bullets, clip, paragraphs } from "../parts/delimit.ts";
import { excerpts, guessLanguage, templateLanguage } from "./templates.ts";

const TEMPLATES = {
  en: {
    notes: "# Simulated notes: the opening sentences, unchanged",
    topic: "Simulated by the demo model: a course on material that begins as follows.",
    audience: "Simulated by the demo model: adults who are new to the subject and want to put it to use.",
    voice: "Simulated by the demo model: plain and direct, as in these lines of the material.",
    objectives: "Simulated by the demo model: by the end, the student can explain and apply these points.",
  },
  pt: {
    notes: "# Notas simuladas: as primeiras frases, sem alteração",
    topic: "Simulado pelo modelo de demonstração: um curso sobre um material que começa assim.",
    audience:
      "Simulado pelo modelo de demonstração: adultos iniciantes no assunto, que querem colocá-lo em prática.",
    voice: "Simulado pelo modelo de demonstração: simples e direta, como nestes trechos do material.",
    objectives: "Simulado pelo modelo de demonstração: ao final, o aluno explica e aplica estes pontos.",
  },
};

export function simulateNotes(text: string): string {
  return `${paragraphs(TEMPLATES[guessLanguage(text)].notes, bullets(excerpts(text, 12)))}\n`;
}

export function simulateExtraction(aspect: Aspect, material: string, setting: CourseSetting) {
  const lines = excerpts(material, 3);
  const [first] = lines;
  const template = TEMPLATES[templateLanguage(setting, material)][aspect];
  const text = first ? paragraphs(template, aspect !== "audience" && bullets(lines)) : null;
  if (aspect !== "topic") return { text };
  return {
    text,
    title: first
      ? clip(
          first
            .split(" ", 8)
            .join(" ")
            .replace(/[.,:;]$/, ""),
          80,
        )
      : null,
    // The templates tell only Portuguese from everything else, and a wrong language would bind a real model.
    language: guessLanguage(material) === "pt" ? "pt" : null,
  };
}
