import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { TextDiff } from "@/diff/text-diff.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";

export function useRevertPreview(slug: string, enabled: boolean) {
  // As with a price, what is on screen is what is confirmed, so it does not change unasked.
  const options = { enabled, gcTime: 0, staleTime: Number.POSITIVE_INFINITY };
  return useQuery(useTRPC().document.previewRevert.queryOptions({ slug }, options));
}

/** Every line that putting the brief and the curriculum back would change. */
export function RevertPreview({ preview }: { preview: ReturnType<typeof useRevertPreview> }) {
  const { data, error, refetch } = preview;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!data) return <Loading>Working out what would be undone…</Loading>;
  return (
    <section aria-label="What is undone" className="space-y-2">
      <h3 className="font-semibold">What is undone</h3>
      {data.reversals.length === 0 && <p className="text-muted">No edit of either file causes this.</p>}
      {data.reversals.map(({ path, now, after }) => (
        <TextDiff key={path} before={now} after={after} beforeName={`${path} now`} afterName="Put back" />
      ))}
    </section>
  );
}
