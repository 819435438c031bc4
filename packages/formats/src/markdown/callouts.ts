import type { Blockquote, Paragraph, PhrasingContent, Root } from "mdast";
import { visit } from "unist-util-visit";

/** GitHub's five alerts. Each has a look and a label of its own. */
export const CALLOUTS = ["note", "tip", "important", "warning", "caution"] as const;
export type Callout = (typeof CALLOUTS)[number];

/** Obsidian's other types, by the alert that they look like. Any other looks like a note. */
const ALIKE: Record<Callout, string[]> = {
  note: [],
  tip: ["hint", "success", "check", "done"],
  important: ["example", "question", "help", "faq"],
  warning: ["attention"],
  caution: ["danger", "error", "failure", "fail", "missing", "bug"],
};

const OPENING = /^\[!([\p{L}\d_-]{1,40})(?:\|[^\]\n]*)?\]([+-]?)[ \t]*/u;

/** Makes a box with a title of each quotation that opens with `[!type]`. With a + or a - after that, it folds. */
export function markCallouts(tree: Root, labels: Partial<Record<Callout, string>>): void {
  visit(tree, "blockquote", (quote: Blockquote) => {
    const [first] = quote.children;
    const opening = first?.type === "paragraph" ? first.children[0] : undefined;
    if (first?.type !== "paragraph" || opening?.type !== "text") return;
    const [marker, written = "", fold] = OPENING.exec(opening.value) ?? [];
    if (!marker) return;
    opening.value = opening.value.slice(marker.length);

    const type = written.toLowerCase();
    const alert = CALLOUTS.find((each) => each === type);
    const look = alert ?? CALLOUTS.find((each) => ALIKE[each].includes(type)) ?? "note";
    const given = takeFirstLine(first);
    const value = (alert && labels[alert]) ?? type.replace(/^./u, (letter) => letter.toUpperCase());
    const title: Paragraph = {
      type: "paragraph",
      children: [{ type: "strong", children: given.length > 0 ? given : [{ type: "text", value }] }],
      data: { hName: fold ? "summary" : "p", hProperties: { dataCallout: "title" } },
    };
    quote.children.splice(0, first.children.length > 0 ? 0 : 1, title);
    quote.data = {
      hName: fold ? "details" : "blockquote",
      hProperties: { dataCallout: look, open: fold === "+" },
    };
  });
}

function takeFirstLine(paragraph: Paragraph): PhrasingContent[] {
  const { children } = paragraph;
  const end = children.findIndex(
    (node) => node.type === "break" || (node.type === "text" && node.value.includes("\n")),
  );
  const line = children.splice(0, end < 0 ? children.length : end);
  const [split] = children;
  if (split?.type === "text") {
    const at = split.value.indexOf("\n");
    line.push({ type: "text", value: split.value.slice(0, at) });
    split.value = split.value.slice(at + 1);
  } else children.shift();
  return line.filter((node) => node.type !== "text" || node.value !== "");
}
