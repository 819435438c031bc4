import type { ElementContent, RootContent } from "hast";
import clojure from "highlight.js/lib/languages/clojure";
import dart from "highlight.js/lib/languages/dart";
import dockerfile from "highlight.js/lib/languages/dockerfile";
import elixir from "highlight.js/lib/languages/elixir";
import haskell from "highlight.js/lib/languages/haskell";
import http from "highlight.js/lib/languages/http";
import julia from "highlight.js/lib/languages/julia";
import latex from "highlight.js/lib/languages/latex";
import matlab from "highlight.js/lib/languages/matlab";
import powershell from "highlight.js/lib/languages/powershell";
import scala from "highlight.js/lib/languages/scala";
import { common, createLowlight } from "lowlight";
import { CODE_COLOURS } from "./lesson-style.ts";
import { element } from "./markup.ts";

/** Some grammars take quadratic time, and longer code is a listing that nobody reads by its colours. */
const MOST_CHARACTERS = 20_000;
const LONGEST_LINE = 1_000;

const lowlight = createLowlight(common);
lowlight.register({
  clojure,
  dart,
  dockerfile,
  elixir,
  haskell,
  http,
  julia,
  latex,
  matlab,
  powershell,
  scala,
});

/** Code as text and coloured spans. Undefined for a language that is not known, which is never guessed. */
export function colourCode(code: string, language: string): ElementContent[] | undefined {
  const isTooLong =
    code.length > MOST_CHARACTERS || code.split("\n").some(({ length }) => length > LONGEST_LINE);
  if (isTooLong || !lowlight.registered(language)) return undefined;
  const parts = lowlight.highlight(language, code).children.flatMap(partsOf);
  return parts.some(({ type }) => type === "element") ? parts : undefined;
}

function partsOf(node: RootContent): ElementContent[] {
  if (node.type !== "element") return node.type === "text" ? [node] : [];
  const [name = ""] = String(node.properties.className).split(",");
  const children = node.children.flatMap(partsOf);
  return name in CODE_COLOURS ? [element("span", { class: name }, children)] : children;
}
