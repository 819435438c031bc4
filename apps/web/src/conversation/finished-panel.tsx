import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { Prose } from "@/document/prose.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";

/** Cleanup has taken the panel's agents, and all that they said is in its transcript. */
export function FinishedPanel({ transcriptId }: { transcriptId: string }) {
  const wanted = { slug: useSlug(), documentId: transcriptId };
  const { data, error, refetch } = useQuery(useTRPC().document.get.queryOptions(wanted, { gcTime: 0 }));
  if (error) return <ErrorNotice error={error} onRetry={() => void refetch()} />;
  if (!data) return <Loading>Loading the transcript…</Loading>;
  return (
    <section aria-label="Transcript" className="card px-5 py-6 sm:px-12 sm:py-10">
      <div className="max-w-3xl">
        <Prose text={data.text ?? "Its transcript is empty, or cannot be read."} path={data.path} />
      </div>
    </section>
  );
}
