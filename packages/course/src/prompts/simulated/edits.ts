import type { CourseSetting } from "@dogear/formats/brief";
import type { Edit } from "@dogear/formats/edits";
import { blankCode, normaliseText } from "@dogear/formats/text";
import { clip } from "../parts/delimit.ts";
import { templateLanguage } from "./templates.ts";

const WORDS = {
  en: {
    asked: (request: string) => `(Simulated edit: a real model would act on “${request}” here.)`,
    updated: "(Simulated edit: a real model would bring this up to date.)",
    summary: "The demo model cannot edit, so it only marks where an edit might go.",
  },
  pt: {
    asked: (request: string) => `(Edição simulada: aqui um modelo real atenderia a “${request}”.)`,
    updated: "(Edição simulada: aqui um modelo real atualizaria o texto.)",
    summary: "O modelo de demonstração não sabe editar, e apenas marca onde uma edição caberia.",
  },
};

/** The demo model's edits: a remark that says what it is, after the selection or after two lines of prose. */
export function simulateEdits(
  setting: CourseSetting,
  text: string,
  instruction: string | undefined,
  selected: string | undefined,
): { edits: Edit[]; summary: string } {
  const { asked, updated, summary } = WORDS[templateLanguage(setting, text)];
  const request = normaliseText(instruction ?? "").replace(/[^\p{L}\p{N}\p{M} .,;:?!'-]/gu, "");
  const remark = instruction ? asked(clip(request, 80)) : updated;
  const prose = blankCode(text)
    .split("\n")
    .filter((line) => /^\p{L}/u.test(line) && text.indexOf(line) === text.lastIndexOf(line));
  const places = new Set(
    selected ? [selected] : [prose[0] ?? text, prose[Math.floor(prose.length / 2)] ?? text],
  );
  return {
    edits: [...places].map((place) => ({ find: place.trim(), replace: `${place.trim()} ${remark}` })),
    summary,
  };
}
