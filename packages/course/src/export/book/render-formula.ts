import type { Formula } from "../../formulas/find-formulas.ts";
import type { MathElement } from "../../formulas/typeset.ts";
import { type Markup, markup } from "../markup.ts";
import type { Place } from "./place.ts";

export async function renderFormula(formula: Formula, place: Place): Promise<Markup> {
  const math = (await import("../../formulas/typeset.ts")).typeset(formula);
  if (math) return write(math);
  place.note(
    `has a formula that could not be typeset, and is shown as its source: ${formula.tex.slice(0, 80)}`,
  );
  return markup`${formula.source}`;
}

function write(node: MathElement | string): Markup {
  if (typeof node === "string") return markup`${node}`;
  const attributes = Object.entries(node.attributes).map(([name, value]) => markup` ${name}="${value}"`);
  return markup`<${node.tag}${attributes}>${node.children.map(write)}</${node.tag}>`;
}
