import { wordSet, wordsOf } from "../text/words.ts";
import { BRIEF_SECTIONS, type BriefSection } from "./brief.ts";

/** Phrases are joined by "_". A trailing "*" stands for any ending. */
const KEYWORDS: Record<BriefSection, ReadonlySet<string>> = {
  basics: wordSet(
    "basic* overview summary identification general_info* course_info* course_details about_the_course",
    "visao_geral informacoes_gerais identificacao resumo sobre_o_curso informacion_general datos_generales resumen",
    "de_base informations_generales apercu presentation_generale grunddaten grundlagen grundinfo* basis*",
    "allgemein* uberblick eckdaten di_base informazioni_generali panoramica",
  ),
  audience: wordSet(
    "audience* learner* student students icp persona personas who_is who_it who_this",
    "publico* aluno* para_quem audiencia alumno* estudiante* para_quien destinatari* public cible apprenant*",
    "zielgruppe* zielpublikum teilnehm* pubblico studenti",
  ),
  pedagogy: wordSet(
    "pedagog* content contents curriculum syllabus outline objectives outcomes goals learning teaching method*",
    "conteudo* objetivos metodolog* didatica ementa contenido* temario didactica contenu* objectifs",
    "inhalt* padagog* didaktik lernziel* lerninhalt* obiettivi didattica",
  ),
  voice: wordSet(
    "voice tone personality style instructor_persona teaching_style voz tom personalidade estilo tono personalidad",
    "voix ton personnalite stimme tonalitat tonfall personlichkeit stil sprachstil schreibstil voce personalita stile",
  ),
  format: wordSet(
    "format formats formato formatos formati delivery content_format entrega diffusion livraison",
    "kursformat bereitstellung erogazione consegna",
  ),
  commercial: wordSet(
    "commercial* price pricing launch sales marketing business monetiz* monetis* comercial* preco* precificacao",
    "lancamento vendas precio* lanzamiento ventas prix tarif* lancement kommerz* preis* vermarktung vertrieb",
    "verkauf prezz* lancio vendita",
  ),
  context: wordSet(
    "context* additional extra background notes adiciona* observacoes notas remarques kontext zusatz* hintergrund",
    "contesto aggiuntiv*",
  ),
  checklist: wordSet(
    "checklist* check_list lista_de_verifica* lista_de_control* lista_de_comprobacion liste_de_controle",
    "liste_de_verification prufliste lista_di_controllo",
  ),
};

const PATTERNS = BRIEF_SECTIONS.map((section) => {
  const phrases = [...KEYWORDS[section]].sort((a, b) => b.length - a.length);
  return {
    section,
    pattern: new RegExp(`(?<![^_])(?:${phrases.join("|").replaceAll("*", "[^_]*")})(?![^_])`),
  };
});

/** The section a heading names. Its first keyword decides, and of two that start together, the longer. */
export function classifyHeading(text: string): BriefSection | undefined {
  const name = wordsOf(text).join("_");
  const hits = PATTERNS.flatMap(({ section, pattern }) => {
    const match = pattern.exec(name);
    return match ? [{ section, at: match.index, length: match[0].length }] : [];
  });
  return hits.sort((a, b) => a.at - b.at || b.length - a.length)[0]?.section;
}

/** The section whose number a heading carries: "2." and "2️⃣" do, "2.1" does not. */
export function sectionByNumber(text: string): BriefSection | undefined {
  const digit = text.match(/^[^\p{L}\d]*([1-8])(?!\d|\.\d)/u)?.[1];
  return digit === undefined ? undefined : BRIEF_SECTIONS[Number(digit) - 1];
}
