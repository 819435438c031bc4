import { MessageSquarePlus } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import type { Piece } from "@/api/types.ts";
import type { OpenDocument } from "@/document/open-document.ts";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { CommentOnSelection, QuestionButtons, questionSlots } from "./comment-buttons.tsx";
import { type Anchor, CommentDialog } from "./comment-dialog.tsx";
import { ReviseFromComments } from "./revise-from-comments.tsx";
import { ThreadItem, threadElementId } from "./thread-item.tsx";
import { type Thread, useThreads } from "./use-feedback.ts";
import { HIGHLIGHT_STYLE, useHighlights, useRanges, useSelectedPassage } from "./use-highlights.ts";

interface CommentsCardProps {
  doc: OpenDocument;
  /** Undefined if it has left the course, or is being edited. */
  piece: Piece | undefined;
  /** Where its text is shown, if it has any. */
  article: HTMLElement | null;
}

/** A document's threads, with their marks in its text and the ways to begin one. */
export function CommentsCard({ doc, piece, article }: CommentsCardProps) {
  const { data, error, refetch } = useThreads(doc.documentId);
  const text = doc.kind === "quiz" ? null : article;
  const [ranges, selected] = [useRanges(text, data), useSelectedPassage(piece ? text : null)];
  const { current, touched, touch, goTo } = useAttention(data);
  const [showsResolved, setShowsResolved] = useState(false);
  const [anchor, setAnchor] = useState<Anchor>();
  const [draft, setDraft] = useState("");

  const threads = inReadingOrder(data ?? [], ranges);
  const open = threads.filter(({ resolved }) => !resolved);
  const shown = threads.filter(({ id, resolved }) => !resolved || showsResolved || touched.includes(id));
  const marked = [...ranges].filter(([id]) => id === current || open.some((thread) => thread.id === id));
  useHighlights(text, marked, current, goTo);

  const mayComment = piece !== undefined && article !== null;
  const begin = () => setAnchor(selected ? { kind: "passage", ...selected } : { kind: "whole" });
  useShortcut(() => mayComment && !document.querySelector("[role=dialog]") && begin());

  function show({ id, place }: Thread) {
    touch(id);
    const passage = ranges.get(id)?.startContainer.parentElement;
    const target =
      place.kind === "question" && article ? questionSlots(article)[place.index]?.parentElement : passage;
    passage?.closest("details")?.setAttribute("open", "");
    target?.scrollIntoView({ block: "center" });
  }

  if (!mayComment && threads.length === 0) return null;
  return (
    <SideCard
      title="Comments"
      badge={
        mayComment && (
          <Button size="small" aria-keyshortcuts="Control+Alt+M" onClick={begin}>
            <MessageSquarePlus /> Comment
          </Button>
        )
      }
    >
      <style href="comment-highlights" precedence="default">
        {HIGHLIGHT_STYLE}
      </style>
      <ErrorNotice error={error} onRetry={refetch} />
      {data && (
        <p role="status" className="text-[13px] text-muted">
          {open.length > 0 && `${count(open.length, "open thread")}.`}
          {open.length === 0 && threads.length > 0 && "All are resolved."}
          {threads.length === 0 &&
            `None yet. ${doc.quiz ? "Each question has a button" : "Select some words"} to comment.`}
        </p>
      )}
      {piece?.revisable && mayComment && open.length > 0 && (
        <ReviseFromComments lesson={piece.key} threads={open} />
      )}
      <ul className="space-y-2.5 empty:hidden">
        {shown.map((thread) => (
          <ThreadItem
            key={thread.id}
            thread={thread}
            isCurrent={thread.id === current}
            onTouch={() => touch(thread.id)}
            onShow={article ? () => show(thread) : undefined}
          />
        ))}
      </ul>
      {threads.length > open.length && (
        <Checkbox
          label={`Show all ${threads.length - open.length} resolved`}
          className="text-[13px]"
          checked={showsResolved}
          onChange={({ target }) => setShowsResolved(target.checked)}
        />
      )}
      {mayComment && doc.quiz && (
        <QuestionButtons
          {...{ article, open }}
          quiz={doc.quiz}
          onComment={(index) => setAnchor({ kind: "question", index })}
          onOpen={goTo}
        />
      )}
      {selected && !anchor && <CommentOnSelection onClick={begin} />}
      {anchor && article && (
        <CommentDialog
          {...{ doc, article, anchor }}
          text={draft}
          onText={setDraft}
          onClose={() => setAnchor(undefined)}
          onSaved={(threadId) => {
            setAnchor(undefined);
            setDraft("");
            touch(threadId);
          }}
        />
      )}
    </SideCard>
  );
}

/** Which thread the reader is at, and those that they have been at. The address can name one to begin with. */
function useAttention(threads: readonly Thread[] | undefined) {
  const [touched, setTouched] = useState<string[]>([]);
  const [wanted, setWanted] = useState<string | null>(null);
  const touch = (id: string) => setTouched((before) => [id, ...before.filter((each) => each !== id)]);
  function goTo(id: string) {
    touch(id);
    setWanted(id);
  }

  const linked = useSearchParams().get("thread");
  const follow = useEffectEvent(goTo);
  useEffect(() => {
    if (linked) follow(linked);
  }, [linked]);
  useEffect(() => {
    if (!wanted || !threads?.some(({ id }) => id === wanted)) return;
    reveal(document.getElementById(threadElementId(wanted)));
    setWanted(null);
  }, [wanted, threads]);
  return { current: touched[0], touched, touch, goTo };
}

/** Where the threads scroll beside the text, they move first, so that the passage stays where the reader has it. */
function reveal(thread: HTMLElement | null): void {
  const side = thread?.closest("aside");
  if (!thread || !side) return;
  side.scrollTop += thread.getBoundingClientRect().top - side.getBoundingClientRect().top;
  thread.scrollIntoView({ block: "nearest" });
  thread.focus({ preventScroll: true });
}

/** Ctrl+Alt+M, as in word processors. On some keyboards AltGr+M is a letter, and then its key is not "m". */
function useShortcut(act: () => unknown): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isMeant = event.metaKey ? event.code === "KeyM" : event.ctrlKey && event.key === "m";
    if (!event.altKey || !isMeant) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

const RANKS = { whole: 0, passage: 1, question: 1, gone: 2 };

function inReadingOrder(threads: readonly Thread[], ranges: ReadonlyMap<string, Range>): Thread[] {
  return threads.toSorted((a, b) => {
    const [first, second] = [ranges.get(a.id), ranges.get(b.id)];
    if (first && second) return first.compareBoundaryPoints(Range.START_TO_START, second);
    if (a.place.kind === "question" && b.place.kind === "question") return a.place.index - b.place.index;
    return RANKS[a.place.kind] - RANKS[b.place.kind];
  });
}
