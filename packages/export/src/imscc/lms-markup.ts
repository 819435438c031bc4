import { Markup, markup } from "@dogear/formats/markdown";
import { CODE_COLOURS } from "@dogear/formats/markdown/lesson-style";

// An importer takes a page's body into its own site, without the style sheet, and cleans it. These make a text outlast that.
// A quote and an angle bracket in a text are always escaped, so the patterns can match nothing but tags.

const FORMULA = /<math [^>]*?alttext="([^"]*)"([^>]*)>.*?<\/math>/gs;
const OPENING_TAG = /<([a-z\d]+)((?: [\w-]+="[^"]*")*)/g;
const LINK_IN_BOOK = / href="#([^"]+)"/g;

const CELL = "border: 1px solid #c9c2b4; padding: 0.35em 0.7em;";

/** The little that a page cannot be read without, by tag or by class. */
const STYLES: Record<string, string> = {
  table: "border-collapse: collapse;",
  th: CELL,
  td: CELL,
  img: "max-width: 100%; height: auto;",
  blockquote: "margin: 1.2em 0; padding: 0.2em 1em; border: 1px solid #c9c2b4;",
  ".plain": "white-space: pre-line;",
  ".right": "text-align: right;",
  ".center": "text-align: center;",
  ".stray": "list-style-type: none;",
  ".coloured": "padding: 0.8em 1em; background-color: #f4f1ea; color: #22201c;",
  ...Object.fromEntries(
    Object.entries(CODE_COLOURS).map(([name, { light }]) => [`.${name}`, `color: ${light};`]),
  ),
};

/** `pageId` is the page that it is on, within which links still work. A quiz is on none. */
export function forLms({ text }: Markup, pageId?: string): Markup {
  const linked = text.replace(LINK_IN_BOOK, (link, id: string) => (pageOf(id) === pageId ? link : ""));
  return new Markup(keptAsText(linked.replace(FORMULA, asTex).replace(OPENING_TAG, styled)));
}

function pageOf(id: string): string | undefined {
  return id.split("--")[0];
}

export function linksElsewhere({ text }: Markup, pageId: string): boolean {
  return [...text.matchAll(LINK_IN_BOOK)].some(([, id = ""]) => pageOf(id) !== pageId);
}

/** In the order of the elements of class "tex" that `forLms` leaves in their place. */
export function formulasIn({ text }: Markup): Markup[] {
  return (text.match(FORMULA) ?? []).map((formula) => new Markup(formula));
}

/** Moodle's cleaner has no MathML, and would leave x2 of x². Moodle and Canvas both typeset TeX. */
function asTex(_: string, tex: string, attributes: string): string {
  // Spaces mean nothing in a formula, and spare it the tags of `keptAsText`, which would cut it in two.
  const spaced = tex.replace(/&lt;|&amp;/g, "$& ");
  return `<span class="tex">${attributes.includes("display=") ? `$$${spaced}$$` : `\\(${spaced}\\)`}</span>`;
}

function styled(opening: string, tag: string, attributes: string): string {
  const classes = / class="([^"]*)"/.exec(attributes)?.[1]?.split(" ") ?? [];
  const style = [tag, ...classes.map((name) => `.${name}`)].flatMap((name) => STYLES[name] ?? []).join(" ");
  return style ? `${opening} style="${style}"` : opening;
}

/**
 * Moodle's importer decodes entities once too often, so that `&lt;script&gt;` in a lesson would become a script, and a
 * quote would end its attribute. Here nothing that it decodes is followed by what would make it markup, or by a tag
 * that its cleaner might take from between the two.
 */
function keptAsText(html: string): string {
  return html.replace(/<[^>]*>|&lt;(?=[a-z/!?<])|&amp;(?=[a-z#<])/gi, (found) =>
    found.startsWith("<")
      ? found.replaceAll("&quot;", "”").replace(/&amp;(?=#|\w+;)/g, "$&\u2060")
      : `<span>${found}</span>`,
  );
}

/** The longest that Moodle and Canvas keep, with some room to spare. */
const TITLE_LENGTH = 200;

/** A title is plain text, but Moodle shows a module's as HTML. An invisible joiner keeps it from being any. */
export function lmsTitle(title: string): Markup {
  const clipped = [...title].slice(0, TITLE_LENGTH).join("");
  return markup`${clipped.replace(/<(?=[a-z/!?])|&(?=#|\w+;)/gi, "$&\u2060")}`;
}
