import type { Element } from "hast";
import { SaxesParser } from "saxes";
import temml from "temml";
import type { Formula } from "./formulas.ts";
import { element } from "./markup.ts";

const TAGS =
  /^m(?:ath|[inos]|text|space|row|style|frac|sqrt|root|padded|phantom|enclose|su[bp]|subsup|under|over|underover|multiscripts|prescripts|table|t[rd])$|^none$/;
/** In ems and in points, so that no formula can cover the page. */
const LARGEST_SPACE: [number, number] = [20, 200];

/**
 * A formula as MathML that both a browser and EPUB 3 accept. Undefined for TeX that cannot be read, or that needs
 * more than MathML, such as a link to an equation.
 */
export function typeset({ tex, display }: Formula): Element | undefined {
  const top = element("", {});
  const open = [top];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: { id: _, ...attributes } }) => {
    const opened = element(tagForMathml3(name, attributes), attributes);
    // An empty place for an equation's number, which only Temml's own style sheet fills.
    if (attributes.class !== "tml-eqn") open.at(-1)?.children.push(opened);
    open.push(opened);
  });
  parser.on("text", (value) => open.at(-1)?.children.push({ type: "text", value }));
  parser.on("closetag", () => open.pop());
  try {
    const options = { displayMode: display, xml: true, throwOnError: true, maxSize: LARGEST_SPACE };
    parser.write(temml.renderToString(tex, options)).close();
  } catch {
    return undefined;
  }
  const [math] = top.children;
  if (math?.type !== "element") return undefined;
  // A formula reads from the left in a course of any language.
  const attributes = { xmlns: "http://www.w3.org/1998/Math/MathML", dir: "ltr", alttext: tex };
  return { ...math, properties: { ...attributes, ...(display && { display: "block" }) } };
}

/** Temml writes MathML Core, in which any element may set the style. In MathML 3 only an `mstyle` may. */
function tagForMathml3(tag: string, attributes: Record<string, string>): string {
  if (!TAGS.test(tag) && attributes.class !== "tml-eqn") throw new Error(`${tag} is not MathML.`);
  const setsStyle = ["displaystyle", "scriptlevel", "mathsize"].some((name) => name in attributes);
  return tag === "mrow" && setsStyle ? "mstyle" : tag;
}
