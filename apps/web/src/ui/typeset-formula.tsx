import { FORMULA_STYLE } from "@dogear/course/formula-style";
import type { Formula } from "@dogear/course/formulas";
import { type MathElement, typeset } from "@dogear/course/typeset";
import { createElement, type ReactNode } from "react";

export default function TypesetFormula({ formula }: { formula: Formula }) {
  const math = typeset(formula);
  return (
    <>
      <style href="formulas" precedence="default">
        {FORMULA_STYLE}
      </style>
      {math ? draw(math) : formula.source}
    </>
  );
}

function draw(node: MathElement | string): ReactNode {
  if (typeof node === "string") return node;
  const { class: className, style, ...attributes } = node.attributes;
  // React takes a style only as an object.
  const ref = style ? (element: Element | null) => element?.setAttribute("style", style) : undefined;
  return createElement(node.tag, { ...attributes, className, ref }, ...node.children.map(draw));
}
