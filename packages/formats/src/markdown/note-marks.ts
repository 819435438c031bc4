import type { Image, Link, Literal, Parent, PhrasingContent, Root } from "mdast";
import type { Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Code, Construct, Extension, State } from "micromark-util-types";
import { visit } from "unist-util-visit";
import { isMediaFile } from "./media.ts";

// What note-taking apps write inside a line: [[links]], ![[images]], ==highlights== and an image's |width.

declare module "micromark-util-types" {
  interface TokenTypeMap {
    wikiLink: "wikiLink";
    highlightMark: "highlightMark";
  }
}

interface HighlightMark extends Literal {
  type: "highlightMark";
}

declare module "mdast" {
  interface PhrasingContentMap {
    highlightMark: HighlightMark;
  }
  interface RootContentMap {
    highlightMark: HighlightMark;
  }
}

const LONGEST_LINK = 500;
const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)$/i;
/** Only the width counts, so that a picture keeps its shape on a narrow screen. */
const SIZE = /(?:^|\|)\s*(\d{1,4})(?:x\d{1,4})?\s*$/;
/** Not R's `x[[1]]`, a shell's `[[ -f x ]]`, a matrix, or the text of a link such as `[[1]](…)`. */
const WIKI_LINK = /^!?\[\[(?![\s"']|[\d, ]+\])[^[\]]+\]\]$/;

/** micromark's codes for the ends of lines and for tabs are below zero. */
const characterOf = (code: Code) => (code === null || code < 0 ? "\n" : String.fromCharCode(code));

const wikiLink: Construct = {
  tokenize(effects, ok, nok) {
    let written = "";
    const inside: State = (code) => {
      const character = characterOf(code);
      if (written.endsWith("]]")) {
        effects.exit("wikiLink");
        return WIKI_LINK.test(written) && character !== "(" ? ok(code) : nok(code);
      }
      written += character;
      if (character === "\n" || written.length > LONGEST_LINK || !/^!?(?:\[\[|\[?$)/.test(written))
        return nok(code);
      effects.consume(code);
      return inside;
    };
    return (code) => {
      if (characterOf(code) === "[" && /[A-Za-z\d]/.test(characterOf(this.previous))) return nok(code);
      effects.enter("wikiLink");
      return inside(code);
    };
  },
};

const highlightMark: Construct = {
  tokenize(effects, ok, nok) {
    let length = 0;
    const inside: State = (code) => {
      if (characterOf(code) !== "=") {
        effects.exit("highlightMark");
        return length === 2 ? ok(code) : nok(code);
      }
      if (++length > 2) return nok(code);
      effects.consume(code);
      return inside;
    };
    return (code) => {
      if (characterOf(this.previous) === "=") return nok(code);
      effects.enter("highlightMark");
      return inside(code);
    };
  },
};

const [BANG, BRACKET, EQUALS] = [33, 91, 61];

export const NOTE_SYNTAX: Extension = {
  text: { [BANG]: wikiLink, [BRACKET]: wikiLink, [EQUALS]: highlightMark },
};

export const NOTE_NODES: TreeExtension = {
  enter: {
    wikiLink(token) {
      this.enter(linkOf(this.sliceSerialize(token)), token);
      this.exit(token);
    },
    highlightMark(token) {
      this.enter({ type: "highlightMark", value: "==" }, token);
      this.exit(token);
    },
  },
};

/** Its address stays in its brackets, which tells a `Place` to look for that name in any folder. */
function linkOf(written: string): Link | Image {
  // In a table, the bar has to be escaped.
  const [target = "", ...rest] = written.replace(/^!?\[\[|\]\]$/g, "").split(/\\?\|/);
  const [name = "", ...places] = target.split("#").map((part) => part.trim());
  const alias = rest.join("|").trim();
  if (written.startsWith("!") && (IMAGE_FILE.test(name) || isMediaFile(name)))
    return { type: "image", url: "", alt: `|${alias}`, data: { hProperties: { src: `[[${name}]]` } } };

  // Another note is linked to and never drawn in, since it may be one that learners are not given.
  const headings = places.filter((place) => !place.startsWith("^"));
  const value = alias || [name.replace(/^.*\/|\.md$/g, ""), ...headings].filter(Boolean).join(" › ");
  const href = name ? `[[${name}]]` : `#${headings.at(-1) ?? ""}`;
  return { type: "link", url: "", children: [{ type: "text", value }], data: { hProperties: { href } } };
}

/** Finishes what the parser has found, and takes off the `^ids` by which other notes link to a paragraph. */
export function settleNoteMarks(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === "image") takeSize(node);
    if ("children" in node && node.children.some(({ type }) => type === "highlightMark"))
      pairHighlights(node);
    const last = node.type === "paragraph" ? node.children.at(-1) : undefined;
    if (last?.type === "text")
      last.value = last.value.replace(/(?:^|\s)\^(?!\d{1,5}$)[a-z\d][a-z\d-]{3,}$/, "");
  });
}

function takeSize(image: Image): void {
  const alt = image.alt ?? "";
  const width = alt.includes("|") ? SIZE.exec(alt)?.[1] : undefined;
  image.alt = (width ? alt.replace(SIZE, "") : alt)
    .replace(/\|(?:left|right|center)\b(?=\||$)/g, "")
    .replace(/^\|/, "")
    .trim();
  if (width) image.data = { hProperties: { ...image.data?.hProperties, width } };
}

/** As with bold, the marks hug their words, and so "a == b" and "x==1 or y==2" stay as they are. */
function pairHighlights(parent: Parent): void {
  const edgeOf = (index: number, side: 0 | -1) => {
    const node = parent.children[index];
    return node?.type === "text" ? (node.value.at(side) ?? " ") : node ? "*" : " ";
  };
  const paired: Parent["children"] = [];
  let opened = -1;
  for (const [index, node] of parent.children.entries()) {
    if (node.type !== "highlightMark") {
      paired.push(node);
      continue;
    }
    const [before, after] = [edgeOf(index - 1, -1), edgeOf(index + 1, 0)];
    if (opened >= 0 && /\S/.test(before) && /[^A-Za-z\d>]/.test(after)) {
      const children = paired.splice(opened).slice(1) as PhrasingContent[];
      paired.push({ type: "emphasis", children, data: { hName: "mark" } });
      opened = -1;
      continue;
    }
    if (/[^A-Za-z\d<!]/.test(before) && /[^\s>]/.test(after)) opened = paired.length;
    paired.push({ type: "text", value: node.value });
  }
  parent.children = paired;
}
