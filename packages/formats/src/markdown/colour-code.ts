import type { ElementContent, RootContent } from "hast";
import { refractor } from "refractor";
import clojure from "refractor/clojure";
import dart from "refractor/dart";
import docker from "refractor/docker";
import elixir from "refractor/elixir";
import graphql from "refractor/graphql";
import haskell from "refractor/haskell";
import hcl from "refractor/hcl";
import http from "refractor/http";
import jsx from "refractor/jsx";
import julia from "refractor/julia";
import latex from "refractor/latex";
import matlab from "refractor/matlab";
import powershell from "refractor/powershell";
import scala from "refractor/scala";
import shellSession from "refractor/shell-session";
import toml from "refractor/toml";
import tsx from "refractor/tsx";
import { CODE_COLOURS } from "./lesson-style.ts";
import { element } from "./markup.ts";

/** Some grammars take quadratic time, and longer code is a listing that nobody reads by its colours. */
const MOST_CHARACTERS = 20_000;
const LONGEST_LINE = 1_000;

const MORE_LANGUAGES = [
  clojure,
  dart,
  docker,
  elixir,
  graphql,
  haskell,
  hcl,
  http,
  jsx,
  julia,
  latex,
  matlab,
  powershell,
  scala,
  shellSession,
  toml,
  tsx,
];
for (const language of MORE_LANGUAGES) refractor.register(language);
refractor.alias({
  cpp: "c++",
  csharp: "c#",
  bash: "zsh",
  go: "golang",
  rust: "rs",
  "shell-session": "console",
});
const LANGUAGES = new Set(refractor.listLanguages());

/** Code as text and coloured spans. Undefined for a language that is not known, which is never guessed. */
export function colourCode(code: string, language: string): ElementContent[] | undefined {
  const isTooLong =
    code.length > MOST_CHARACTERS || code.split("\n").some(({ length }) => length > LONGEST_LINE);
  if (isTooLong || !LANGUAGES.has(language)) return undefined;
  const parts = refractor.highlight(code, language).children.flatMap(partsOf);
  return parts.some(({ type }) => type === "element") ? parts : undefined;
}

function partsOf(node: RootContent): ElementContent[] {
  if (node.type !== "element") return node.type === "text" ? [node] : [];
  const names = String(node.properties.className)
    .split(",")
    .map((name) => `code-${name}`);
  const name = names.find((each) => each in CODE_COLOURS);
  const children = node.children.flatMap(partsOf);
  return name ? [element("span", { class: name }, children)] : children;
}
