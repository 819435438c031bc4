import type { Passage } from "@dogear/formats/passages";
import { useEffect, useEffectEvent, useState } from "react";
import { PageText, passageOfSelection } from "./page-text.ts";
import type { Thread } from "./use-feedback.ts";

export const HIGHLIGHT_STYLE = `
::highlight(commented) { background-color: #e9a93a38; }
::highlight(current-comment) { background-color: #e9a93a66; text-decoration: underline 2px #e9a93a; }`;

/** Where each thread's passage is on the page. It is looked for again whenever the article is drawn anew. */
export function useRanges(
  article: Element | null,
  threads: readonly Pick<Thread, "id" | "place">[] | undefined,
): ReadonlyMap<string, Range> {
  const [ranges, setRanges] = useState(new Map<string, Range>());
  useEffect(() => {
    if (!article || !threads) return;
    const find = () => {
      const page = new PageText(article);
      const found = threads.flatMap(({ id, place }) => {
        const range = place.kind === "passage" && page.rangeOf(place.passage);
        return range ? [[id, range] as const] : [];
      });
      setRanges((before) => (before.size + found.length === 0 ? before : new Map(found)));
    };
    find();
    const observer = new MutationObserver(find);
    observer.observe(article, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [article, threads]);
  return ranges;
}

/** Marks passages without touching the article's elements, and says which of them is pressed. */
export function useHighlights(
  article: HTMLElement | null,
  marked: readonly (readonly [threadId: string, range: Range])[],
  current: string | undefined,
  onPress: (threadId: string) => void,
): void {
  useEffect(() => {
    // The preview's article is in a frame, which has highlights of its own.
    const frame = article?.ownerDocument.defaultView;
    const highlights = frame?.CSS.highlights;
    if (!highlights) return;
    const rangesOf = (some: typeof marked) => new frame.Highlight(...some.map(([, range]) => range));
    highlights.set("commented", rangesOf(marked));
    highlights.set("current-comment", rangesOf(marked.filter(([id]) => id === current)));
    return () => highlights.clear();
  }, [article, marked, current]);

  const press = useEffectEvent(({ clientX: x, clientY: y, target }: MouseEvent) => {
    if (!article?.ownerDocument.getSelection()?.isCollapsed || (target as Element).closest("a, summary"))
      return;
    const isUnder = ({ left, right, top, bottom }: DOMRect) =>
      x >= left && x <= right && y >= top && y <= bottom;
    const under = marked.filter(([, range]) => [...range.getClientRects()].some(isUnder)).map(([id]) => id);
    // Where passages overlap, each press goes on to the next.
    const next = under[(under.indexOf(current ?? "") + 1) % under.length];
    if (next) onPress(next);
  });
  useEffect(() => {
    const listener = (event: MouseEvent) => press(event);
    article?.addEventListener("click", listener);
    return () => article?.removeEventListener("click", listener);
  }, [article]);
}

/** On a phone, a tap clears the selection before its click arrives. */
const LINGER_MS = 400;

export function useSelectedPassage(article: Element | null): Passage | undefined {
  const [passage, setPassage] = useState<Passage>();
  useEffect(() => {
    if (!article) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const look = () => {
      clearTimeout(timer);
      const selected = passageOfSelection(article);
      if (selected) setPassage(selected);
      else timer = setTimeout(() => setPassage(undefined), LINGER_MS);
    };
    // The text was on screen, and could be selected, before this ran.
    look();
    article.ownerDocument.addEventListener("selectionchange", look);
    return () => {
      clearTimeout(timer);
      setPassage(undefined);
      article.ownerDocument.removeEventListener("selectionchange", look);
    };
  }, [article]);
  return passage;
}
