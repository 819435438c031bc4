import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { ActionMenu } from "@/account/action-menu.tsx";
import { useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { Badge } from "@/ui/badge.tsx";
import { buttonClasses } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { CommentForm } from "./comment-form.tsx";
import { splitMentions } from "./mentions.ts";
import { type Thread, usePeople } from "./use-feedback.ts";

/** A deleted comment that has the focus leaves it to its thread or, if that has gone too, to the card. */
function handFocusOn(comment: HTMLElement | null) {
  return () => {
    if (!comment?.contains(document.activeElement)) return;
    const [thread, card] = [comment.closest("li"), comment.closest("section")];
    queueMicrotask(() => (thread?.isConnected ? thread : card?.querySelector("button"))?.focus());
  };
}

/** `onDone` is for when what had the focus has gone. */
export function CommentItem({ comment, onDone }: { comment: Thread["comments"][number]; onDone(): void }) {
  const { id: commentId, author, isGuest, personId, text, mentions, createdAt, edited } = comment;
  const [slug, trpc, me] = [useSlug(), useTRPC(), useMe().data];
  const mentioned = usePeople().filter(({ id }) => mentions.includes(id));
  const [doing, setDoing] = useState<"edit" | "delete">();
  const [draft, setDraft] = useState<string>();
  function stop() {
    setDoing(undefined);
    onDone();
  }
  const editing = useMutation(
    trpc.feedback.editComment.mutationOptions({
      onSuccess() {
        setDraft(undefined);
        stop();
      },
    }),
  );
  const deleting = useMutation(trpc.feedback.deleteComment.mutationOptions({ onSuccess: stop }));

  const isOwn = personId !== undefined && personId === me?.id;
  const mayDelete = isOwn || me?.role === "admin" || (isGuest && me?.role === "editor");
  return (
    <div ref={handFocusOn}>
      <div className="flex min-h-7 items-center gap-1.5">
        <bdi className="wrap-anywhere font-semibold">{author}</bdi>
        {isGuest && <Badge title="Someone with a shared link. They typed this name themselves.">Guest</Badge>}
        <span className="mr-auto shrink-0 text-muted text-xs">
          <TimeAgo at={createdAt} />
          {edited && ", edited"}
        </span>
        {mayDelete && (
          <ActionMenu
            label={`Actions for the comment by ${author}`}
            trigger={<Ellipsis />}
            className={buttonClasses({ variant: "quiet", className: "size-7 min-h-7! px-0!" })}
            actions={[
              ...(isOwn ? [{ label: "Edit", icon: Pencil, run: () => setDoing("edit") }] : []),
              { label: "Delete", icon: Trash2, run: () => setDoing("delete") },
            ]}
          />
        )}
      </div>
      {doing === "edit" ? (
        <CommentForm
          label="Your comment"
          confirm="Save"
          text={draft ?? text}
          onText={setDraft}
          mutation={editing}
          onSave={(remark) => editing.mutate({ slug, commentId, ...remark })}
          onCancel={stop}
        />
      ) : (
        <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
          {splitMentions(text, mentioned).map((part) => (
            <span key={part.at} className={part.person && "font-medium text-accent"}>
              {part.text}
            </span>
          ))}
        </p>
      )}
      {doing === "delete" && (
        <ConfirmDialog
          title="Delete this comment"
          description="It cannot be brought back. Any other comments in its thread stay."
          confirm="Delete"
          mutation={deleting}
          onConfirm={() => deleting.mutate({ slug, commentId })}
          onClose={() => setDoing(undefined)}
        />
      )}
    </div>
  );
}
