"use client";

import { useMutation } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useRef, useState } from "react";
import { useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { ItemRow } from "./item-row.tsx";
import { TellingCard } from "./telling-card.tsx";
import { type Item, PAGE, useInbox } from "./use-inbox.ts";

const MOST = 1000;

export function InboxPage() {
  const me = useMe().data;
  const asks = useSearchParams().get("show") !== "earlier";
  const waiting = useInbox().data;
  const dismissAll = useMutation(useTRPC().inbox.dismissAll.mutationOptions());
  const until = waiting?.items[0]?.createdAt;
  return (
    <>
      <h1 className="font-semibold font-serif text-2xl sm:text-3xl">Inbox</h1>
      <div className="mt-5 grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="min-w-0 space-y-3">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Segments
              label="Inbox"
              segments={[
                { label: "Waiting", href: "/inbox", current: asks, count: waiting?.count },
                { label: "Earlier", href: "/inbox?show=earlier", current: !asks },
              ]}
            />
            {asks && (
              <Button
                size="small"
                variant="quiet"
                busy={dismissAll.isPending}
                disabledBecause={!until && "Nothing is waiting."}
                onClick={() => until && dismissAll.mutate({ until })}
              >
                Dismiss all
              </Button>
            )}
          </div>
          <ErrorNotice error={dismissAll.error} />
          <Items key={String(asks)} asks={asks} />
        </div>
        {me && <TellingCard me={me} />}
      </div>
    </>
  );
}

function Items({ asks }: { asks: boolean }) {
  const [limit, setLimit] = useState(PAGE);
  const { data, error, refetch, isPlaceholderData } = useInbox({ asks, limit });
  const dismiss = useMutation(useTRPC().inbox.dismiss.mutationOptions());
  const { rows, pointerProps } = useSteadyRows(data?.items ?? [], ({ id }) => id);
  const list = useRef<HTMLElement>(null);
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;

  function putAway({ id }: Item) {
    // Its button is about to go, and the keyboard would start again from the top of the page.
    list.current?.focus({ preventScroll: true });
    dismiss.mutate({ ids: [id] }, { onSuccess: () => pointerProps.onPointerLeave() });
  }

  // A row that stays for the pointer's sake has stopped asking all the same.
  const shown = rows.map((row) => (data.items.includes(row) ? row : { ...row, asks: false }));
  const more = data.count - data.items.length;
  return (
    <section
      ref={list}
      tabIndex={-1}
      aria-label={asks ? "Waiting" : "Earlier"}
      className="space-y-3 outline-none"
    >
      <ErrorNotice error={dismiss.error ?? error} />
      {shown.length > 0 ? (
        <ul className="card divide-y" {...pointerProps}>
          {shown.map((item) => (
            <ItemRow key={item.id} item={item} onDismiss={() => putAway(item)} />
          ))}
        </ul>
      ) : (
        <EmptyState
          icon={Inbox}
          title={asks ? "Nothing needs you" : "Nothing yet"}
          action={<ButtonLink href="/">See all courses</ButtonLink>}
        >
          {asks
            ? "You are told here when a run of yours stops or finishes, when someone mentions you or replies, and when you are asked to sign off."
            : "What has been read or dealt with stays here for 30 days."}
        </EmptyState>
      )}
      {more > 0 && limit < MOST && (
        <Button busy={isPlaceholderData} onClick={() => setLimit(Math.min(limit * 3, MOST))}>
          Show more ({more.toLocaleString("en")})
        </Button>
      )}
    </section>
  );
}
