import { fold } from "../text/words.ts";

export const BRIEF_SECTIONS = [
  "basics",
  "audience",
  "pedagogy",
  "voice",
  "format",
  "commercial",
  "context",
  "checklist",
] as const;

export type BriefSection = (typeof BRIEF_SECTIONS)[number];

export interface Brief {
  title: string | undefined;
  language: string | undefined;
  /** Markdown without the section's own heading; "" when it is absent or only an unfilled form. */
  sections: Record<BriefSection, string>;
  /** Set where release 0.1.0, which ended a block of code at any fence, read it otherwise. */
  former?: Brief;
}

export interface CourseSetting {
  title: string;
  language: string | undefined;
  brief: Brief["sections"];
}

/** The headings of a new brief, in the order of `BRIEF_SECTIONS`. */
const ENGLISH = "Basics, Audience, Content and pedagogy, Voice, Format, Commercial, Extra context, Checklist";

/** Only the languages whose headings `parseBrief` knows. */
const TRANSLATIONS: [RegExp, string][] = [
  [
    /^pt\b|portugu/,
    "Informações básicas, Público-alvo, Conteúdo e pedagogia, Voz, Formato, Comercial, Contexto adicional, Checklist",
  ],
  [
    /^es\b|spanish|espanol/,
    "Información básica, Audiencia, Contenido y pedagogía, Voz, Formato, Comercial, Contexto adicional, Lista de control",
  ],
  [
    /^fr\b|french|francais/,
    "Informations de base, Public, Contenu et pédagogie, Voix, Format, Commercial, Contexte, Liste de contrôle",
  ],
  [
    /^de\b|german|deutsch/,
    "Grunddaten, Zielgruppe, Inhalt und Didaktik, Tonfall, Format, Vermarktung, Kontext, Checkliste",
  ],
  [
    /^it\b|italian/,
    "Informazioni di base, Pubblico, Contenuti e didattica, Voce, Formato, Prezzo e lancio, Contesto, Lista di controllo",
  ],
];

export function sectionName(section: BriefSection, language: string | undefined): string {
  const names = TRANSLATIONS.find(([pattern]) => pattern.test(fold(language ?? "")))?.[1] ?? ENGLISH;
  return names.split(", ")[BRIEF_SECTIONS.indexOf(section)] ?? section;
}
