// The published types are for an older markdown-it.
declare module "markdown-it-footnote" {
  export default function footnote(parser: import("markdown-it").MarkdownIt): void;
}
