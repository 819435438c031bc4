import { Check, Reply } from "lucide-react";
import { useRef, useState } from "react";
import { About, threadElementId } from "@/feedback/thread-item.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { type GuestThread, guestApi } from "./guest-api.ts";
import { GuestForm } from "./guest-form.tsx";

interface GuestThreadItemProps {
  token: string;
  thread: GuestThread;
  /** Not left out, so that a reply that is half typed outlasts a look at another page. */
  hidden: boolean;
  onFocus(): void;
  /** Brings its passage or its question into view. */
  onShow(): void;
}

export function GuestThreadItem({ token, thread, hidden, onFocus, onShow }: GuestThreadItemProps) {
  const { id: threadId, resolved, comments } = thread;
  const [replying, setReplying] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  return (
    <li
      ref={item}
      id={threadElementId(threadId)}
      tabIndex={-1}
      {...{ hidden, onFocus }}
      className="card space-y-2.5 p-3 outline-none focus-within:border-fold"
    >
      <About {...{ thread, onShow }} />
      {comments.map(({ id, author, isGuest, text, createdAt }) => (
        <div key={id} className="wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-1.5 text-muted text-xs">
            <bdi className="font-semibold text-ink">{author}</bdi>
            {isGuest ? <Badge>Guest</Badge> : <Badge tone="accent">Team</Badge>}
            <TimeAgo at={createdAt} />
          </p>
          <p dir="auto" className="mt-0.5 whitespace-pre-wrap">
            {text}
          </p>
        </div>
      ))}
      {resolved && (
        <p className="flex items-center gap-1 text-good">
          <Check className="size-4" /> Resolved
        </p>
      )}
      {replying ? (
        <GuestForm
          label="Reply"
          send={(words) => guestApi.reply.mutate({ token, threadId, ...words })}
          onDone={() => {
            setReplying(false);
            item.current?.focus();
          }}
        />
      ) : (
        <Button size="small" onClick={() => setReplying(true)}>
          <Reply /> Reply
        </Button>
      )}
    </li>
  );
}
