import { parseMermaid, renderMermaidSVG } from "beautiful-mermaid";
import { decodeXML } from "entities";
import { wordSet, wordsOf } from "../text/words.ts";

/** Layout holds the thread, and a larger diagram could not be read on a page. */
const MOST_LINES = 150;
const MOST_CHARACTERS = 10_000;

const FLOWCHART = /^(?:graph|flowchart)\b/;
const OTHER_KINDS = /^(?:sequenceDiagram|stateDiagram|classDiagram|erDiagram)\b/;
/** The "o" of `||--o{` is part of a line, not a word. The library draws it in every kind but a flowchart. */
const RING_ON_A_LINE = /[|}\s]o(?=[-.]{2})|(?<=[-.]{2})o[|{\s]/g;
const KEYWORDS = wordSet(
  "subgraph end participant actor as note over left right of state class br b i em strong",
);

/** Plain colours in place of the library's CSS variables, which e-readers draw as black. */
const COLOURS: Record<string, string> = {
  bg: "#ffffff",
  "_group-fill": "#ffffff",
  "_node-fill": "#f8f6f1",
  "_group-hdr": "#f1eee7",
  "_key-badge": "#e5e0d6",
  "_inner-stroke": "#c9c2b4",
  "_node-stroke": "#686257",
  _line: "#686257",
  "_text-muted": "#686257",
  "_text-faint": "#686257",
};
const STYLE =
  "<style>text { font-family: Arial, Helvetica, sans-serif; } .mono { font-family: monospace; }</style>";

/**
 * A diagram as SVG, with its words for those who cannot see it. The library passes over what it does not
 * understand, so a drawing that lacks any word or arrow of the source is refused rather than shown wrong.
 */
export function drawMermaid(source: string): { svg: string; words: string } | undefined {
  const given = source
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("%%"));
  if (source.length > MOST_CHARACTERS || given.length > MOST_LINES) return undefined;
  const isFlowchart = FLOWCHART.test(given[0] ?? "");
  if (!isFlowchart && !OTHER_KINDS.test(given[0] ?? "")) return undefined;
  const lines = isFlowchart ? spellOut(given) : given;
  const statements = lines.slice(1).filter((line) => !STYLING.test(line));

  let drawn: string;
  try {
    drawn = renderMermaidSVG(lines.join("\n"), { padding: 12 }).replace(/<style>.*?<\/style>/s, "");
    if (isFlowchart && parseMermaid(lines.join("\n")).edges.length < countArrows(statements))
      return undefined;
  } catch {
    return undefined;
  }

  const textsOf = (pattern: RegExp) =>
    [...drawn.matchAll(pattern)].map(([, text = ""]) => decodeXML(text.replace(/<[^>]*>/g, " ")).trim());
  const labels = textsOf(/<text[^>]*>(.*?)<\/text>/gs);
  const shown = new Set(wordsOf([...labels, ...textsOf(/ data-id="([^"]*)"/g)].join(" ")));
  const written = decodeXML(statements.join("\n")).replace(/:::[\w-]+/g, " ");
  const said = wordsOf(isFlowchart ? written : written.replace(RING_ON_A_LINE, " "));
  if (labels.length === 0 || said.some((word) => !shown.has(word) && !KEYWORDS.has(word))) return undefined;

  const svg = withPlainMarkers(drawn)
    .replace(/ style="--[^"]*">/, `>${STYLE}<rect width="100%" height="100%" fill="#ffffff"/>`)
    .replace(/var\(--([\w-]+)\)/g, (_, name: string) => COLOURS[name] ?? "#22201c");
  return { svg, words: [...new Set(labels)].join("; ").replace(/\s+/g, " ") };
}

/** SVG 1.1, and so an e-reader, has no "auto-start-reverse". A marker that must face the other way gets a turned twin. */
function withPlainMarkers(svg: string): string {
  return svg
    .replaceAll('orient="auto-start-reverse"', 'orient="auto"')
    .replace(
      /<marker id="(cls-\w+)"([^>]* refX="(\d+)" refY="(\d+)"[^>]*)>(.*?)<\/marker>/gs,
      '$&<marker id="$1-turned"$2 overflow="visible"><g transform="rotate(180 $3 $4)">$5</g></marker>',
    )
    .replace(
      /marker-start="url\(#cls-(?:inherit|arrow)|marker-end="url\(#cls-(?:composition|aggregation)/g,
      "$&-turned",
    );
}

/** A line that draws nothing of its own. */
const STYLING =
  /^(?:style|classDef|linkStyle|click|direction|autonumber|activate|deactivate)\b|^class \S+ \w+$/;

const LABEL =
  /"[^"]*"|\[+(?:"[^"]*"|[^\]])*\]+|\(+(?:"[^"]*"|[^)])*\)+|\{+[^}]*\}+|\|[^|]*\||(?<=(?:^|\s)(?:--|==|-\.)\s).+?(?=\s(?:--|==|\.-))/g;
const ARROW = /<?(?:-{2,}>|-{3,}|={2,}>|={3,}|-?\.+->?)/g;

/** Rewrites what Mermaid allows and the library misreads: semicolons, arrows with no spaces, and names like Pão. */
function spellOut(lines: string[]): string[] {
  const aliases = new Map<string, string>();
  function alias(name: string, offset: number, line: string): string {
    if (/^\w+$/.test(name)) return name;
    const isNew = !aliases.has(name);
    if (isNew) aliases.set(name, `node_${aliases.size}`);
    const isLabelled = line[offset + name.length] === "\uE000";
    return `${aliases.get(name)}${isNew && !isLabelled ? `[${name}]` : ""}`;
  }

  return lines.flatMap((line) => {
    const labels: string[] = [];
    const bare = line.replace(LABEL, (label) => `\uE000${labels.push(label) - 1}\uE001`);
    return bare.split(";").flatMap((part) => {
      const statement = part.trim().replace(/^(graph|flowchart)$/, "$1 TD");
      const spelt =
        STYLING.test(statement) || statement.startsWith("subgraph")
          ? statement
          : statement
              .replace(ARROW, (arrow) => ` ${arrow.replace(/-{3,}>/, "-->").replace(/-{4,}/, "---")}`)
              .replace(/[\p{L}\p{N}\p{M}_]+/gu, alias);
      return spelt ? [spelt.replace(/\uE000(\d+)\uE001/g, (_, index) => labels[Number(index)] ?? "")] : [];
    });
  });
}

function countArrows(statements: string[]): number {
  return statements.join("\n").replace(LABEL, "").match(ARROW)?.length ?? 0;
}
