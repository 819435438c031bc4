import type { Outputs } from "@dogear/api";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

export type PreviewView = Outputs["preview"]["open"];
export type PreviewPage = PreviewView["pages"][number];

/** The team's API or a link's. */
export interface PreviewSource {
  key: string;
  open(): Promise<PreviewView>;
  edition(): Promise<string>;
  lesson(page: string): Promise<string>;
}

const LOOK_EVERY_MS = 10_000;
/** Text never changes under a reader, and is never kept for their next visit. */
const AS_OPENED = { staleTime: "static", gcTime: 0 } as const;

/**
 * Runs the player that the exports have, in a frame. The player decides which page is open, and this gives a lesson
 * its text when that happens.
 */
export function usePreview(source: PreviewSource) {
  const opened = useQuery({ queryKey: ["preview", source.key], queryFn: source.open, ...AS_OPENED });
  const view = opened.data;
  const { data: latest } = useQuery({
    queryKey: ["preview-edition", source.key, view?.edition],
    queryFn: view ? source.edition : skipToken,
    refetchInterval: ({ state }) => (state.data && state.data !== view?.edition ? false : LOOK_EVERY_MS),
    gcTime: 0,
  });
  const hasChanged = Boolean(view && latest && latest !== view.edition);
  // With no lesson yet, there is no text to change under the reader.
  const isAwaitingFirst = hasChanged && !view?.player;
  useEffect(() => {
    if (isAwaitingFirst) opened.refetch();
  }, [isAwaitingFirst, opened.refetch]);

  const [loaded, setLoaded] = useState<{ player: Document; view: PreviewView }>();
  const player = loaded && loaded.view === view ? loaded.player : undefined;
  const section = useOpenSection(player);
  const page = view?.pages.find(({ id }) => id === section?.id);

  const [filled, setFilled] = useState<readonly HTMLElement[]>([]);
  const isEmpty = Boolean(section && page?.kind === "lesson" && !filled.includes(section));
  const lesson = useQuery({
    queryKey: ["preview-lesson", source.key, view?.edition, page?.id],
    queryFn: page && isEmpty ? () => source.lesson(page.id) : skipToken,
    ...AS_OPENED,
  });
  useEffect(() => {
    if (!section || !isEmpty || lesson.data === undefined) return;
    section.insertAdjacentHTML("beforeend", lesson.data);
    setFilled((before) => [...before.filter((each) => each.ownerDocument === player), section]);
  }, [player, section, isEmpty, lesson.data]);

  return {
    opened,
    view,
    player,
    page,
    /** The element of that page, once its text is there. */
    section: page && !isEmpty ? section : undefined,
    /** The request for the open lesson's text, until that has come. */
    awaited: isEmpty ? lesson : undefined,
    hasChanged,
    onLoad: (frame: HTMLIFrameElement) =>
      view && frame.contentDocument && setLoaded({ player: frame.contentDocument, view }),
  };
}

export type Preview = ReturnType<typeof usePreview>;

function useOpenSection(player: Document | undefined): HTMLElement | undefined {
  const [section, setSection] = useState<HTMLElement>();
  useEffect(() => {
    if (!player) return;
    const look = () => setSection(player.querySelector<HTMLElement>(".page.current") ?? undefined);
    const observer = new MutationObserver(look);
    observer.observe(player, { subtree: true, attributeFilter: ["class"] });
    look();
    return () => observer.disconnect();
  }, [player]);
  return section?.ownerDocument === player ? section : undefined;
}

/** As a learner would, from the contents. */
export function turnTo(player: Document, { id }: PreviewPage): void {
  player.querySelector<HTMLElement>(`#contents a[href="#${id}"]`)?.click();
}
