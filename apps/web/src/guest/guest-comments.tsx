import { MessageSquarePlus } from "lucide-react";
import { useRef, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { CommentOnSelection } from "@/feedback/comment-buttons.tsx";
import { PassageChoice } from "@/feedback/comment-dialog.tsx";
import { Quotation, threadElementId } from "@/feedback/thread-item.tsx";
import { HIGHLIGHT_STYLE, useHighlights, useRanges, useSelectedPassage } from "@/feedback/use-highlights.ts";
import { type Preview, type PreviewPage, turnTo } from "@/preview/use-preview.ts";
import { Button } from "@/ui/button.tsx";
import { type GuestAnchor, type GuestThread, guestApi } from "./guest-api.ts";
import { GuestForm } from "./guest-form.tsx";
import { GuestThreadItem } from "./guest-thread.tsx";

const PLAYER_STYLE = `${HIGHLIGHT_STYLE}
button.comment { min-height: 2rem; margin-top: 0.25rem; padding: 0 0.75rem; color: var(--muted); font-size: 0.8rem; }
@media print { button.comment { display: none; } }`;

interface GuestCommentsProps {
  token: string;
  preview: Preview;
  threads: GuestThread[] | undefined;
  /** While it is closed, it keeps what has been typed. */
  open: boolean;
  onOpen(): void;
}

/** What a new comment is about. It stays so when its author turns the page. */
interface Target {
  page: PreviewPage;
  anchor: GuestAnchor;
}

/** The link's threads beside the player, with their marks in its page and the ways to begin one. */
export function GuestComments({ token, preview, threads, open, onOpen }: GuestCommentsProps) {
  const { view, page, player, section } = preview;
  const heading = useRef<HTMLHeadingElement>(null);
  const [target, setTarget] = useState<Target>();
  const [current, setCurrent] = useState<string>();
  const threadsOn = (on: PreviewPage | undefined) =>
    threads?.filter(({ documentId }) => documentId === on?.documentId) ?? [];
  const elsewhere = view?.pages.filter((each) => each !== page && threadsOn(each).length > 0) ?? [];

  const text = (page?.kind !== "quiz" && section) || null;
  const questions = [...(section?.querySelectorAll(".questions > li") ?? [])];
  const [ranges, selected] = [useRanges(text, threads), useSelectedPassage(text)];
  const isMarked = (id: string) =>
    threadsOn(page).some((thread) => thread.id === id && (!thread.resolved || id === current));
  const marked = [...ranges].filter(([id]) => isMarked(id));
  useHighlights(text, marked, current, (id) => {
    flushSync(onOpen);
    document.getElementById(threadElementId(id))?.focus();
  });

  function begin(anchor: GuestAnchor) {
    if (page) setTarget({ page, anchor });
    player?.getSelection()?.removeAllRanges();
    onOpen();
  }

  function show({ id, place }: GuestThread) {
    const passage = ranges.get(id)?.startContainer.parentElement;
    passage?.closest("details")?.setAttribute("open", "");
    (place.kind === "question" ? questions[place.index] : passage)?.scrollIntoView({ block: "center" });
  }

  return (
    <section
      aria-label="Comments"
      hidden={!open}
      className="shrink-0 space-y-3 overflow-y-auto p-3 text-[13px] max-md:max-h-[55%] max-md:border-t md:w-80 md:border-l"
    >
      <div className="flex min-h-8 items-center justify-between">
        <h2 ref={heading} tabIndex={-1} className="font-semibold font-serif text-base outline-none">
          On this page
        </h2>
        {section && !target && (
          <Button
            size="small"
            onClick={() => begin(selected ? { kind: "passage", ...selected } : { kind: "whole" })}
          >
            <MessageSquarePlus /> Comment
          </Button>
        )}
      </div>
      {target ? (
        <NewThread
          {...{ token, target }}
          text={target.page === page ? text : null}
          isElsewhere={target.page.id !== page?.id}
          onDone={() => {
            setTarget(undefined);
            heading.current?.focus();
          }}
        />
      ) : (
        <p className="text-muted">
          {questions.length > 0 ? "Each question has a button" : "Select some words"} to comment.
        </p>
      )}
      <ul className="space-y-3 empty:hidden">
        {threads?.map((thread) => (
          <GuestThreadItem
            key={thread.id}
            {...{ token, thread }}
            hidden={thread.documentId !== page?.documentId}
            onFocus={() => setCurrent(thread.id)}
            onShow={() => show(thread)}
          />
        ))}
      </ul>
      {player && elsewhere.length > 0 && (
        <nav aria-label="Comments on other pages" className="border-t pt-3">
          <h2 className="font-semibold font-serif text-base">On other pages</h2>
          {elsewhere.map((each) => (
            <button
              key={each.id}
              type="button"
              onClick={() => turnTo(player, each)}
              className="link block py-1.5 text-start"
            >
              <bdi>{each.name}</bdi> ({threadsOn(each).length})
            </button>
          ))}
        </nav>
      )}

      {player && createPortal(<style>{PLAYER_STYLE}</style>, player.head)}
      {questions.map((question, index) =>
        createPortal(
          <button
            type="button"
            lang="en"
            className="comment"
            onClick={() => begin({ kind: "question", index })}
          >
            Comment on question {index + 1}
          </button>,
          question,
          index,
        ),
      )}
      {selected && <CommentOnSelection onClick={() => begin({ kind: "passage", ...selected })} />}
    </section>
  );
}

interface NewThreadProps {
  token: string;
  target: Target;
  /** Where its page's words are, while they are in view. */
  text: Element | null;
  isElsewhere: boolean;
  onDone(): void;
}

function NewThread({ token, target, text, isElsewhere, onDone }: NewThreadProps) {
  const [narrowed, setNarrowed] = useState<{ from: Target; to: GuestAnchor }>();
  const { page } = target;
  const anchor = narrowed?.from === target ? narrowed.to : target.anchor;
  return (
    <div className="card space-y-3 p-3">
      {(isElsewhere || !text) && <p className="font-medium">{page.name}</p>}
      {target.anchor.kind === "whole" && text && (
        <PassageChoice article={text} kind={page.kind} onChoose={(to) => setNarrowed({ from: target, to })} />
      )}
      {anchor.kind === "passage" && <Quotation>{anchor.quote}</Quotation>}
      {anchor.kind === "question" && <Quotation>Question {anchor.index + 1}</Quotation>}
      <GuestForm
        label="Comment"
        about={target}
        send={(words) =>
          guestApi.comment.mutate({ token, page: page.id, revision: page.revision, anchor, ...words })
        }
        onDone={onDone}
      />
    </div>
  );
}
