"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { useLinkSecret } from "@/account/entrance.ts";
import { EntranceCard } from "@/account/entrance-card.tsx";
import { explainError } from "@/api/explain-error.ts";
import { formatDateTime } from "@/format/time.ts";
import { LIVE } from "@/live/connection-status.tsx";
import { PreviewScreen } from "@/preview/preview-screen.tsx";
import { usePreview } from "@/preview/use-preview.ts";
import { Button } from "@/ui/button.tsx";
import { Logo } from "@/ui/logo.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { ASK_EVERY_MS, guestApi } from "./guest-api.ts";
import { GuestComments } from "./guest-comments.tsx";

const isDead = (error: unknown) => explainError(error).reason === "dead-link";

/** All that the holder of a share link sees. */
export function GuestScreen() {
  const token = useLinkSecret();
  const link = useQuery({
    queryKey: ["share-link", token],
    queryFn: token === undefined ? skipToken : () => guestApi.link.query({ token }),
    refetchInterval: ({ state }) => !isDead(state.error) && ASK_EVERY_MS,
  });
  if (isDead(link.error)) {
    const { message, hint } = explainError(link.error);
    return <EntranceCard title={message.replace(/\.$/, "")} lead={hint} />;
  }
  if (link.data && token) return <SharedCourse key={token} token={token} {...link.data} />;
  return <NotLoaded error={link.error} onRetry={link.refetch} />;
}

function SharedCourse(props: { token: string; expiresAt: string; allowsComments: boolean }) {
  const { token, expiresAt, allowsComments } = props;
  const preview = usePreview({
    key: token,
    open: () => guestApi.open.query({ token }),
    edition: () => guestApi.edition.query({ token }),
    lesson: (page) => guestApi.lesson.query({ token, page }),
  });
  const takesComments = allowsComments && Boolean(preview.view?.player);
  const { data: threads } = useQuery({
    queryKey: ["guest-threads", token],
    queryFn: takesComments ? () => guestApi.threads.query({ token }) : skipToken,
    refetchInterval: ASK_EVERY_MS,
    meta: LIVE,
  });
  const [open, setOpen] = useState(() => matchMedia("(width >= 80rem)").matches);

  return (
    <PreviewScreen
      preview={preview}
      start={<Logo className="ml-1 size-5 shrink-0" />}
      end={
        <>
          <p className="text-muted text-xs max-sm:hidden">
            This link works until {formatDateTime(expiresAt)}
          </p>
          {takesComments && (
            <Button size="small" aria-expanded={open} onClick={() => setOpen(!open)}>
              <MessageSquare />
              Comments{threads && threads.length > 0 && ` (${threads.length})`}
            </Button>
          )}
        </>
      }
      aside={
        takesComments && <GuestComments {...{ token, preview, threads, open }} onOpen={() => setOpen(true)} />
      }
    />
  );
}
