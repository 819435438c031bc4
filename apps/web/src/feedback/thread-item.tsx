import { useMutation } from "@tanstack/react-query";
import { Check, Reply, RotateCcw } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMayEdit, useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { CommentForm } from "./comment-form.tsx";
import { CommentItem } from "./comment-item.tsx";
import type { Thread } from "./use-feedback.ts";

export const threadElementId = (threadId: string) => `thread-${threadId}`;

interface ThreadItemProps {
  thread: Thread;
  isCurrent: boolean;
  /** It is being attended to, and so stays in the list even once it is resolved. */
  onTouch(): void;
  /** Brings its passage or its question into view, if that is on the page. */
  onShow: (() => void) | undefined;
}

export function ThreadItem({ thread, isCurrent, onTouch, onShow }: ThreadItemProps) {
  const { id: threadId, comments, resolved, resolvedBy, throughLink } = thread;
  const [slug, trpc, me] = [useSlug(), useTRPC(), useMe().data];
  const mayResolve = useMayEdit() || comments[0]?.personId === me?.id;
  const item = useRef<HTMLLIElement>(null);
  const [replying, setReplying] = useState(false);
  const [text, setText] = useState("");
  function stopReplying() {
    setReplying(false);
    item.current?.focus();
  }
  const resolving = useMutation(trpc.feedback.resolve.mutationOptions());
  const reply = useMutation(
    trpc.feedback.reply.mutationOptions({
      onSuccess() {
        setText("");
        stopReplying();
      },
    }),
  );

  return (
    <li
      ref={item}
      id={threadElementId(threadId)}
      tabIndex={-1}
      aria-current={isCurrent || undefined}
      onFocus={onTouch}
      className={classes(
        "scroll-my-4 space-y-2 rounded-lg border p-3 text-[13px] -outline-offset-2",
        isCurrent && "border-fold",
        resolved && "bg-paper",
      )}
    >
      <About thread={thread} onShow={onShow} />
      {comments.map((comment) => (
        <CommentItem key={comment.id} comment={comment} onDone={() => item.current?.focus()} />
      ))}
      {resolved && (
        <p className="flex items-center gap-1 text-good">
          <Check className="size-4 shrink-0" /> Resolved by <bdi>{resolvedBy}</bdi>
        </p>
      )}
      <ErrorNotice error={resolving.error} />
      {replying ? (
        <CommentForm
          label="Reply"
          confirm="Send the reply"
          hint={
            throughLink ? "Everyone who has the guest's link can read this reply, and your name." : undefined
          }
          text={text}
          onText={setText}
          mutation={reply}
          onSave={(remark) => reply.mutate({ slug, threadId, ...remark })}
          onCancel={stopReplying}
        />
      ) : (
        <div className="flex flex-wrap gap-2">
          <Button size="small" onClick={() => setReplying(true)}>
            <Reply /> Reply
          </Button>
          <Button
            size="small"
            busy={resolving.isPending}
            disabledBecause={!mayResolve && "A viewer can resolve or reopen only a thread that they began."}
            onClick={() => {
              onTouch();
              resolving.mutate({ slug, threadIds: [threadId], resolved: !resolved });
            }}
          >
            {resolved ? <RotateCcw /> : <Check />} {resolved ? "Reopen" : "Resolve"}
          </Button>
        </div>
      )}
    </li>
  );
}

export function Quotation({ children }: { children: ReactNode }) {
  return (
    <span
      dir="auto"
      className="wrap-anywhere line-clamp-4 border-fold border-s-2 ps-2.5 text-start font-serif text-muted"
    >
      {children}
    </span>
  );
}

/** What a thread is about, and what has become of that. */
export function About({
  thread: { quote, place },
  onShow,
}: {
  thread: Pick<Thread, "quote" | "place">;
  onShow?: (() => void) | undefined;
}) {
  if (!quote) return <p className="text-muted text-xs">About all of it</p>;
  const isPlaced = place.kind === "passage" || place.kind === "question";
  const changed = isPlaced && place.changed;
  const quotation = (
    <Quotation>{place.kind === "question" || (isPlaced && !changed) ? quote : <s>{quote}</s>}</Quotation>
  );
  return (
    <div className="space-y-1.5">
      <p className="flex flex-wrap items-center gap-1.5 text-muted text-xs empty:hidden">
        {place.kind === "question" && `Question ${place.index + 1}`}
        {place.kind === "gone" && <Badge tone="warn">No longer in the text</Badge>}
        {changed && <Badge>Changed since</Badge>}
      </p>
      {isPlaced && onShow ? (
        <button type="button" title="Show it in the text" className="block w-full rounded" onClick={onShow}>
          {quotation}
        </button>
      ) : (
        quotation
      )}
      {place.kind === "passage" && changed && (
        <Quotation>
          <span className="font-sans text-xs">Now:</span> {place.passage.quote}
        </Quotation>
      )}
    </div>
  );
}
