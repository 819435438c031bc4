import { LIMITS, megabytes } from "@dogear/formats/limits";
import { useMutation, useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { ALONE, useTRPC } from "@/api/client.tsx";
import { count } from "@/format/words.ts";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";

export function TooLargeCard({ slug }: { slug: string }) {
  const { data: files = [] } = useQuery(useTRPC().material.tooLarge.queryOptions({ slug }));
  if (files.length === 0) return null;
  return (
    <SideCard title="Too large to store">
      <p className="text-muted">
        These stay in the linked folder, and are neither exported nor sent to the model. Dogear stores up to{" "}
        {megabytes(LIMITS.fileBytes)} a file and {megabytes(LIMITS.folderBytes)} in all.
      </p>
      <LongList label="Files too large to store" items={files} first={20} className="space-y-1">
        {({ path, size }) => (
          <li key={path} className="flex justify-between gap-3">
            <span className="wrap-anywhere min-w-0">{path}</span>
            <span className="shrink-0 text-muted tabular-nums">{megabytes(size)}</span>
          </li>
        )}
      </LongList>
    </SideCard>
  );
}

/** Offers to read again the sources at `paths`, which an earlier release read. */
export function ReadAgainCard({ slug, paths }: { slug: string; paths: string[] }) {
  const read = useMutation(useTRPC().material.readAgain.mutationOptions({ trpc: ALONE }));
  if (paths.length === 0 && read.isIdle) return null;
  return (
    <SideCard title="Read by an earlier release">
      {paths.length > 0 && (
        <>
          <p className="text-muted">
            {count(paths.length, "source was", "sources were")} read as plain text. Dogear now keeps headings,
            tables, equations and figures. Reading again costs nothing, and puts no lesson out of date.
          </p>
          <EditorButton className="w-full" busy={read.isPending} onClick={() => read.mutate({ slug, paths })}>
            <RefreshCw /> Read all again
          </EditorButton>
        </>
      )}
      {read.data && (
        <Outcome
          warnings={read.data.warnings}
        >{`Read ${count(read.data.renewed.length, "source")} again.`}</Outcome>
      )}
      <ErrorNotice error={read.error} />
    </SideCard>
  );
}

/** What came of reading or fetching, with whatever could not be taken. */
export function Outcome({ warnings, children }: { warnings: string[]; children: string }) {
  if (warnings.length === 0) return <Notice tone="good">{children}</Notice>;
  return (
    <Notice tone="warn" title={children}>
      <LongList
        label="Not taken"
        items={warnings}
        first={5}
        className="wrap-anywhere list-disc space-y-1 pl-4"
      >
        {(warning) => <li key={warning}>{warning}</li>}
      </LongList>
    </Notice>
  );
}
