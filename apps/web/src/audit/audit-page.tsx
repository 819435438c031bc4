"use client";

import { keepPreviousData, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Download, ScrollText, SearchX } from "lucide-react";
import { Section } from "@/admin/section.tsx";
import { useAddress } from "@/admin/use-address.ts";
import { useTRPC, useTRPCClient } from "@/api/client.tsx";
import { formatDateTime } from "@/format/time.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { saveFile } from "@/ui/local-files.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { AuditFilters, actionLabel, NO_FILTERS, useAuditFilter } from "./audit-filters.tsx";

function saveCsv(text: string): void {
  saveFile("dogear-audit.csv", new Blob([text], { type: "text/csv;charset=utf-8" }));
}

export function AuditPage() {
  const [, change] = useAddress();
  const filter = useAuditFilter();
  const api = useTRPCClient();
  const download = useMutation({ mutationFn: () => api.audit.csv.query(filter), onSuccess: saveCsv });
  const log = useInfiniteQuery(
    useTRPC().audit.list.infiniteQueryOptions(filter, {
      getNextPageParam: ({ next }) => next,
      placeholderData: keepPreviousData,
    }),
  );
  const entries = log.data?.pages.flatMap((page) => page.entries);

  return (
    <Section
      title="Audit log"
      intro="Who did what, from the dashboard, the command line or the schedule. Nothing in it can be changed or deleted."
      action={
        <Button
          busy={download.isPending}
          disabledBecause={entries?.length === 0 && "There is nothing to export."}
          onClick={() => download.mutate()}
        >
          <Download /> Export CSV
        </Button>
      }
    >
      <AuditFilters />
      <ErrorNotice error={download.error} />
      <ErrorNotice error={log.error} onRetry={log.refetch} />
      {log.isPending && <Loading />}
      {entries?.length === 0 &&
        (Object.values(filter).some(Boolean) ? (
          <EmptyState
            icon={SearchX}
            title="Nothing matches"
            action={<Button onClick={() => change(NO_FILTERS)}>Clear the filters</Button>}
          />
        ) : (
          <EmptyState
            icon={ScrollText}
            title="Nothing has happened yet"
            action={<ButtonLink href="/">See all courses</ButtonLink>}
          />
        ))}
      {entries && entries.length > 0 && (
        <ol aria-label="Entries" className="card divide-y">
          {entries.map(({ id, at, actor, action, subject, detail }) => (
            <li
              key={id}
              className="grid gap-x-4 gap-y-1 px-4 py-2.5 md:grid-cols-[10rem_minmax(0,1fr)_16rem]"
            >
              <time dateTime={at} className="text-muted tabular-nums max-md:text-xs">
                {formatDateTime(at)}
              </time>
              <div className="min-w-0">
                <p className="flex flex-wrap items-center gap-x-2">
                  <Badge>{actionLabel(action)}</Badge>
                  <bdi className="min-w-0 font-medium">{subject}</bdi>
                </p>
                {detail && <p className="mt-1 text-muted text-xs">{detail}</p>}
              </div>
              <p className="min-w-0 text-muted max-md:text-xs md:text-right">{actor}</p>
            </li>
          ))}
        </ol>
      )}
      {log.hasNextPage && (
        <div className="text-center">
          <Button busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
            Show earlier
          </Button>
        </div>
      )}
    </Section>
  );
}
