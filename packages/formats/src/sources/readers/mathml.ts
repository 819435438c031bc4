import { decodeXML } from "entities";
import { MathMLToLaTeX } from "mathml-to-latex";

/** A `math` element as TeX. One that was typeset from TeX usually carries it still. */
export function texOfMathml(mathml: string): string {
  const plain = mathml.replace(/<[?!][^>]*>/g, "").replace(/<(\/?)\w+:/g, "<$1");
  const written = plain.match(/<annotation[^>]*encoding="(?:application\/x-tex|TeX)"[^>]*>([^<]+)/)?.[1];
  if (written) return decodeXML(written);
  const tex = MathMLToLaTeX.convert(
    plain.replace(/<annotation[\s>].*?<\/annotation>|<annotation-xml.*?<\/annotation-xml>/gs, ""),
  );
  return tex.replace(/(?<![\\{a-z])(?:sin|cos|tan|log|ln|exp|lim)(?= ?[\\_^(])/g, "\\$&");
}
