import { locatePassage, type Passage, passageAt } from "@dogear/formats/passages";

// A passage is found in the words of a page, which are read here as `readWords` reads them from its Markdown.

const UNREAD = "style, script, template, .absent, .page > header, .page > .simulated";
const BLOCK = "p, li, h1, h2, h3, h4, h5, h6, pre, tr, summary, .figcaption, .dt, .dd";

/** A run of text or a whole formula, and where its words are among the page's. */
interface Piece {
  node: Node;
  start: number;
  end: number;
}

/** The words under an element as they are at this moment, and the way between them and ranges of the page. */
export class PageText {
  readonly #root: Element;
  readonly #pieces: Piece[] = [];
  #text = "";

  constructor(root: Element) {
    this.#root = root;
    this.#read(root);
  }

  /** Undefined for a range that has none of the words. */
  passageOf(range: Range): Passage | undefined {
    const touched = this.#pieces.filter(({ node }) => range.intersectsNode(node));
    const [first, last] = [touched[0], touched.at(-1)];
    if (!first || !last) return undefined;
    const isCut = (node: Node, container: Node) => node === container && node.nodeType === Node.TEXT_NODE;
    const start = first.start + (isCut(first.node, range.startContainer) ? range.startOffset : 0);
    const end = isCut(last.node, range.endContainer) ? last.start + range.endOffset : last.end;
    const passage = passageAt(this.#text, { start, end });
    return passage.quote ? passage : undefined;
  }

  rangeOf(passage: Passage): Range | undefined {
    const span = locatePassage(this.#text, passage);
    const first = span && this.#pieces.find(({ end }) => end > span.start);
    const last = span && this.#pieces.find(({ end }) => end >= span.end);
    if (!span || !first || !last) return undefined;
    const range = this.#root.ownerDocument.createRange();
    if (first.node.nodeType === Node.TEXT_NODE) range.setStart(first.node, span.start - first.start);
    else range.setStartBefore(first.node);
    if (last.node.nodeType === Node.TEXT_NODE) range.setEnd(last.node, span.end - last.start);
    else range.setEndAfter(last.node);
    return range;
  }

  /** Each paragraph, heading, item and row, with its sentences: what someone who cannot select text chooses among. */
  paragraphs(): { whole: Passage; sentences(): Passage[] }[] {
    const spans: { block: Element | null | undefined; start: number; end: number }[] = [];
    for (const { node, start, end } of this.#pieces) {
      const [block, open] = [node.parentElement?.closest(BLOCK), spans.at(-1)];
      if (open && open.block === block) open.end = end;
      else spans.push({ block, start, end });
    }
    return spans.flatMap(({ start, end }) => {
      const words = this.#text.slice(start, end).replaceAll("\n", " ");
      const sentences = () =>
        Array.from(
          new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(words),
          ({ index, segment }) =>
            passageAt(this.#text, { start: start + index, end: start + index + segment.length }),
        ).filter(({ quote }) => quote);
      return words.trim() ? [{ whole: passageAt(this.#text, { start, end }), sentences }] : [];
    });
  }

  #read(node: Node): void {
    // Not `instanceof`, which fails for a page in a frame.
    const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
    if (element?.matches(UNREAD)) return;
    if (node.nodeType === Node.TEXT_NODE || element?.localName === "math") {
      const start = this.#text.length;
      this.#text += element?.getAttribute("alttext") ?? node.textContent;
      this.#pieces.push({ node, start, end: this.#text.length });
      return;
    }
    for (const child of node.childNodes) this.#read(child);
    if (element?.matches("br, td, th")) this.#text += " ";
  }
}

/** What is selected under an element. Whatever is selected outside it is left off. */
export function passageOfSelection(root: Element): Passage | undefined {
  const selection = root.ownerDocument.getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
  return range?.intersectsNode(root) ? new PageText(root).passageOf(range) : undefined;
}
