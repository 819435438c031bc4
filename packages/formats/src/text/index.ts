export { decodeFile, decodeText, encodingNotice } from "./decode-text.ts";
export { languageTag } from "./language-tag.ts";
export { escapeMarkdown, findRepeat, normaliseText } from "./normalise-text.ts";
export { onceFor } from "./once-for.ts";
export { joinKey, pairUp } from "./pair-up.ts";
export { readYaml, splitFrontMatter, tryYaml } from "./read-yaml.ts";
export { editedLines, undoSome } from "./undo-some.ts";
export { counted, fold, slugify, wordSet, wordsOf } from "./words.ts";
export { fieldsOf, nestedFields, textAt, textOf, type YamlField, type YamlNode } from "./yaml-tree.ts";
