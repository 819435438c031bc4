import { LIMITS, megabytes } from "@dogear/formats/limits";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { LongList } from "@/ui/long-list.tsx";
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
