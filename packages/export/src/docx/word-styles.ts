import { CODE_COLOURS } from "@dogear/formats/markdown/lesson-style";
import type { IParagraphStyleOptions, IStylesOptions } from "docx";
import type { Book } from "../book/book.ts";

// Whatever has a name in Word is a style, so that a person can change the look of the whole document in one place.

const [INK, MUTED, LINE, SUNKEN, LINK] = ["22201c", "686257", "c9c2b4", "f4f1ea", "2a59b8"];
const lineRule = "auto";
const CODE_FONT = "Courier New";
const CALLOUTS = {
  note: { name: "Note", line: "4a7dde", fill: "edf2fc" },
  tip: { name: "Tip", line: "349c68", fill: "ebf5f0" },
  important: { name: "Important", line: "9264d6", fill: "f4f0fb" },
  warning: { name: "Warning", line: "d6961e", fill: "fbf5e9" },
  caution: { name: "Caution", line: "da5048", fill: "fbeeed" },
};

/** The Word style of what each selector matches. */
export const STYLE_MAP = {
  ".cover h1": "Title",
  ".author": "Subtitle",
  ".contents-title": "TOCHeading",
  ".simulated": "Notice",
  ".hint": "Hint",
  ".figcaption": "Caption",
  pre: "SourceCode",
  ":not(pre) > code, kbd, samp": "InlineCode",
  "blockquote p": "Quote",
  ...Object.fromEntries(
    Object.entries(CALLOUTS).map(([kind, { name }]) => [
      `.callout.${kind} :is(p, li, summary)`,
      `Callout${name}`,
    ]),
  ),
};

/** What Word has no style for. */
export function styleSheet({ language }: Book): string {
  const inks = Object.entries(CODE_COLOURS).map(([name, { light }]) => `.${name} { color: ${light}; }`);
  return `${inks.join("\n")}
.opening, .contents-title { break-before: page; }
.cover, .figure, .picture, .center, .display { text-align: center; }
.display { display: block; }
.right { text-align: ${language.direction === "rtl" ? "start" : "right"}; }
.logo img { max-height: 64px; }
.picture img { max-height: 520px; }
img { max-height: 820px; }
blockquote { margin-left: 0; margin-right: 0; }
.table + * { margin-top: 10pt; }
.credits { padding: 0; }
.callout-title { break-after: avoid; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 5pt 6pt 0; border: 0.5pt solid #${LINE}; vertical-align: top; }
th { background: #${SUNKEN}; }
th:not([class]) { text-align: start; }
tr, .questions > li { break-inside: avoid; }
summary, .dt { font-weight: bold; }
.dd { margin-inline-start: 2em; }
.absent { font-style: italic; }
.plain { white-space: pre-line; }
.stray, .credits { list-style: none; }
.options { list-style: upper-alpha; }
mark { background: #fae8b7; }
`;
}

export function wordStyles({ accent, language }: Book): IStylesOptions {
  const own = accent?.light.slice(1);
  // The library writes this into a style, although its types offer it only for a paragraph.
  const direction = { bidirectional: language.direction === "rtl" };
  const rule = (color: string, size: number, space: number) => ({
    style: "single" as const,
    color,
    size,
    space,
  });
  const bar = rule(own ?? "e9a93a", 18, 10);
  const box = (color: string) => {
    const side = rule(color, 4, 5);
    return {
      border: { top: side, bottom: side, left: side, right: side },
      indent: { left: 120, right: 120 },
    };
  };
  const filled = (fill: string) => ({ shading: { type: "clear" as const, color: "auto", fill } });
  const heading = (level: number, points: number) => ({
    run: { size: 2 * points, bold: true, color: (level <= 3 && own) || INK },
    paragraph: {
      keepNext: true,
      keepLines: true,
      outlineLevel: level - 1,
      spacing: { before: 280, after: 120 },
    },
  });
  const style = (id: string, name: string, rest: Partial<IParagraphStyleOptions>) =>
    ({ id, name, basedOn: "Normal", quickFormat: true, ...rest }) as const;

  return {
    default: {
      document: {
        run: { font: "Calibri", size: 22, language: languageOf(language) },
        paragraph: { spacing: { after: 140, line: 269, lineRule } },
      },
      title: {
        run: { size: 60, bold: true, color: own ?? INK },
        paragraph: { spacing: { before: 720, after: 240 } },
      },
      heading1: heading(1, 24),
      heading2: heading(2, 18),
      heading3: heading(3, 14),
      heading4: heading(4, 12),
      heading5: heading(5, 11),
      heading6: heading(6, 11),
      hyperlink: { run: { color: own ?? LINK, underline: {} } },
    },
    paragraphStyles: [
      style("Subtitle", "Subtitle", {
        run: { size: 32, color: MUTED },
        paragraph: { spacing: { after: 480 } },
      }),
      style("TOCHeading", "TOC Heading", { run: heading(1, 24).run }),
      style("TOC1", "toc 1", {
        run: { bold: true },
        paragraph: { ...direction, spacing: { before: 160, after: 60 } },
      }),
      style("TOC2", "toc 2", { paragraph: { ...direction, indent: { left: 280 }, spacing: { after: 60 } } }),
      style("Notice", "Notice", { run: { size: 19 }, paragraph: box(CALLOUTS.warning.line) }),
      style("Hint", "Hint", { run: { italics: true, color: MUTED }, paragraph: { keepNext: true } }),
      style("SourceCode", "Source Code", {
        run: { font: CODE_FONT, size: 18, noProof: true },
        paragraph: {
          ...box(LINE),
          ...filled(SUNKEN),
          spacing: { before: 160, after: 200, line: 240, lineRule },
        },
      }),
      style("Quote", "Quote", {
        paragraph: {
          indent: { left: 360, right: 360 },
          border: { left: bar, ...(direction.bidirectional && { right: bar }) },
        },
      }),
      ...Object.values(CALLOUTS).map(({ name, line, fill }) =>
        style(`Callout${name}`, `Callout ${name}`, { paragraph: { ...box(line), ...filled(fill) } }),
      ),
    ],
    characterStyles: [
      { id: "InlineCode", name: "Inline Code", run: { font: CODE_FONT, size: 20, noProof: true } },
    ],
  };
}

/** Word keeps a language for each family of scripts, and picks its fonts and its dictionary by them. */
function languageOf({ tag, direction }: Book["language"]) {
  const { language, region } = new Intl.Locale(tag).maximize();
  const value = region ? `${language}-${region}` : language;
  if (direction === "rtl") return { bidirectional: value };
  return /^(?:zh|ja|ko)$/.test(language) ? { eastAsia: value } : { value };
}
