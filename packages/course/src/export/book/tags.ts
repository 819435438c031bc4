const tags = (names: string): ReadonlySet<string> => new Set(names.split(" "));

/** The HTML that a lesson may use inside a line. */
export const INLINE_TAGS = tags(
  "a abbr b bdi br cite code del em i img ins kbd mark q s samp small span strong sub sup u var",
);

/** Blocks that hold one run of text, and no other block. */
export const TEXT_TAGS = tags("p h1 h2 h3 h4 h5 h6 pre summary");

/** Blocks with rules of their own in XHTML, which become a `div` with the tag's name as its class. */
export const STYLED_TAGS = tags("center dl dt dd figure figcaption section");

export const BLOCK_TAGS: ReadonlySet<string> = new Set([
  ...TEXT_TAGS,
  ...STYLED_TAGS,
  ...tags("blockquote details div hr ol ul li table caption thead tbody tfoot tr th td"),
]);
