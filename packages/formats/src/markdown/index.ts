export { cleanSvg, SVG } from "./clean-svg.ts";
export { withoutComments } from "./comments.ts";
export { firstHeading } from "./find-headings.ts";
export { findByName, wikiName } from "./links.ts";
export { Markup, markup, markupOf, XML_DECLARATION } from "./markup.ts";
export { contentOf } from "./valid-tag.ts";
