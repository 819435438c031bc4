import { decodeXML } from "entities";
import { MathMLToLaTeX } from "mathml-to-latex";
import type { Reading } from "./reading.ts";

const WRITTEN_TEX = /<annotation[^>]*encoding="(?:application\/x-tex|TeX)"[^>]*>([^<]+)/;
const ANNOTATIONS = /<(annotation|annotation-xml)[\s>].*?<\/\1>/gs;
/** The library writes these as three letters that are multiplied. */
const FUNCTIONS = /(?<![\\{a-z])(?:sin|cos|tan|log|ln|exp|lim)(?= ?[\\_^(])/g;

/** A `math` element as TeX. One that was typeset from TeX usually carries it still. */
export function texOfMathml(mathml: string, reading: Reading): string {
  const plain = mathml.replace(/<[?!][^>]*>/g, "").replace(/<(\/?)\w+:/g, "<$1");
  const written = plain.match(WRITTEN_TEX)?.[1];
  if (written) return decodeXML(written);
  try {
    return MathMLToLaTeX.convert(plain.replace(ANNOTATIONS, "")).replace(FUNCTIONS, "\\$&");
  } catch {
    reading.lose("Equations that are damaged were left out");
    return "";
  }
}
