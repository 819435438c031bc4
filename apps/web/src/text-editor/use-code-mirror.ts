import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { html } from "@codemirror/lang-html";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { dropCursor, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { MARKDOWN_TOOLS, TEXT_TOOLS } from "./tools.ts";

interface Setup {
  /** The text that it opens with. */
  text: string;
  isMarkdown: boolean;
  extensions: Extension;
  onChange(text: string): void;
  /** How far down it has been scrolled, from 0 to 1. */
  onScroll(share: number): void;
}

/** An editor inside the element that is given `ref`. It never takes Tab, which moves on to the next control. */
export function useCodeMirror({ text, isMarkdown, extensions, onChange, onScroll }: Setup) {
  const ref = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [changed, scrolled] = [useEffectEvent(onChange), useEffectEvent(onScroll)];
  const open = useEffectEvent(
    (parent: HTMLElement) =>
      new EditorView({
        parent,
        doc: text,
        extensions: [
          extensions,
          isMarkdown ? MARKDOWN : [yaml(), lineNumbers()],
          ANY_TEXT,
          EditorView.updateListener.of(
            ({ docChanged, state }) => docChanged && changed(state.doc.toString()),
          ),
          EditorView.domEventObservers({
            scroll: (_, { scrollDOM: { scrollTop, scrollHeight, clientHeight } }) =>
              scrolled(scrollTop / Math.max(1, scrollHeight - clientHeight)),
          }),
        ],
      }),
  );
  useLayoutEffect(() => {
    const opened = ref.current ? open(ref.current) : undefined;
    setView(opened);
    return () => opened?.destroy();
  }, []);
  return { ref, view };
}

const colour = (name: string) => `var(--color-${name})`;

const SYNTAX = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.strikethrough, textDecoration: "line-through" },
  { tag: [tags.link, tags.propertyName], color: colour("accent") },
  { tag: [tags.monospace, tags.tagName], color: colour("good") },
  { tag: [tags.processingInstruction, tags.url, tags.comment, tags.meta], color: colour("muted") },
]);

const CONTROL = {
  margin: "0",
  padding: "0.25rem 0.6rem",
  border: `1px solid ${colour("line-strong")}`,
  borderRadius: "0.5rem",
  background: colour("surface"),
  fontSize: "13px",
};

const LOOK = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: `2px solid ${colour("accent")}`, outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.65" },
  ".cm-content": { padding: "1rem 0", caretColor: colour("ink") },
  ".cm-line": { padding: "0 1rem" },
  ".cm-dropCursor": { borderColor: colour("ink") },
  ".cm-gutters, .cm-panels": { background: colour("paper"), color: colour("muted") },
  ".cm-gutters.cm-gutters-before, .cm-panels.cm-panels-top": { borderColor: colour("line"), zIndex: "1" },
  ".cm-searchMatch": { background: `color-mix(in srgb, ${colour("fold")} 25%, transparent)` },
  ".cm-searchMatch-selected": { outline: `2px solid ${colour("fold")}` },
  ".cm-panel.cm-search": {
    padding: "0.4rem 2.5rem 0.4rem 0.75rem",
    color: colour("ink"),
    "& .cm-textfield, & .cm-button": { ...CONTROL, margin: "0.15rem 0.35rem 0.15rem 0" },
    "& .cm-button:active": { background: colour("sunken") },
    "& label": {
      display: "inline-flex",
      alignItems: "center",
      verticalAlign: "middle",
      minHeight: "1.5rem",
      fontSize: "13px",
    },
    // It selects every match, and this editor has one selection.
    "& [name=select]": { display: "none" },
    "& [name=close]": {
      top: "0.5rem",
      right: "0.5rem",
      width: "1.75rem",
      height: "1.75rem",
      fontSize: "18px",
    },
  },
});

const keysOf = (tools: typeof TEXT_TOOLS) =>
  keymap.of(tools.flatMap(({ key, run }) => (key ? { key, run, preventDefault: true } : [])));

const MARKDOWN = [
  keysOf(MARKDOWN_TOOLS.flat()),
  // Closing a tag for the author would turn List<String> into HTML.
  yamlFrontmatter({
    content: markdown({
      base: markdownLanguage,
      completeHTMLTags: false,
      htmlTagLanguage: html({ matchClosingTags: false, autoCloseTags: false }),
    }),
  }),
  EditorView.contentAttributes.of({ spellcheck: "true", autocapitalize: "sentences" }),
];

const ANY_TEXT = [
  history(),
  dropCursor(),
  search({ top: true }),
  EditorState.phrases.of({ regexp: "regular expression", "by word": "whole words" }),
  keysOf(TEXT_TOOLS),
  keymap.of([...searchKeymap, ...historyKeymap, ...defaultKeymap]),
  syntaxHighlighting(SYNTAX),
  LOOK,
  EditorView.lineWrapping,
  // The bar with Save lies over the foot of the window.
  EditorView.scrollMargins.of(() => ({ bottom: 72 })),
  EditorView.contentAttributes.of({ "aria-label": "Text", dir: "auto", tabindex: "0" }),
];
