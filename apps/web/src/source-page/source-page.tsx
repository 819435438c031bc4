import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { History } from "@/document/history.tsx";
import { type OpenDocument, type View, viewPath } from "@/document/open-document.ts";
import { Notice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { SourceFacts } from "./source-facts.tsx";
import { PartPicker, SourceText } from "./source-text.tsx";

/** What was read from a source: formatted, exactly as a model gets it, or through its versions. */
export function SourcePage({ doc, view }: { doc: OpenDocument; view: View }) {
  const slug = useSlug();
  const isRemoved = doc.history.find(({ current }) => current)?.presence === "deleted";
  const part = useSearchParams().get("part");
  const segment = (label: string, to: View) => ({
    label,
    href: to === "history" ? viewPath(slug, doc, to) : partPath(slug, doc, to, part),
    current: to === view,
  });
  return (
    <div className="space-y-5">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72">
          <p className="text-[13px] text-muted">
            {isRemoved ? "Material that was removed" : "Material, shown as the text that a model reads"}
          </p>
          <h2 dir="auto" className="wrap-anywhere mt-0.5 font-semibold font-serif text-xl sm:text-2xl">
            {doc.path}
          </h2>
        </div>
        {!isRemoved && (
          <Segments
            label="Source"
            segments={[
              segment("Read", "read"),
              segment("Exact text", "text"),
              { ...segment("History", "history"), count: doc.history.length },
            ]}
          />
        )}
      </div>
      {isRemoved || view === "history" ? <History doc={doc} /> : <Reading doc={doc} view={view} />}
    </div>
  );
}

function partPath(slug: string, { documentId }: OpenDocument, view: View, part: string | null): string {
  const query = String(new URLSearchParams({ ...(view === "text" && { view }), ...(part && { part }) }));
  return documentPath(slug, documentId) + (query && `?${query}`);
}

function Reading({ doc, view }: { doc: OpenDocument; view: View }) {
  const [slug, router] = [useSlug(), useRouter()];
  const asked = Number(useSearchParams().get("part"));
  const part = Number.isSafeInteger(asked) && asked > 0 ? asked : undefined;
  const [section] = useState(linkedSection);
  const { data, error, refetch, isFetching } = useQuery(
    useTRPC().material.part.queryOptions(
      { slug, path: doc.path, part, section },
      { gcTime: 0, placeholderData: keepPreviousData },
    ),
  );
  useRefetchOnProgress(refetch, isFetching);
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;

  const goTo = (part: number) => router.push(partPath(slug, doc, view, String(part)));
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_18rem]">
      <aside className="lg:order-last">
        <SourceFacts source={data} />
      </aside>
      <div className="min-w-0 space-y-4">
        {data.warning && <Notice tone="warn">{data.warning}</Notice>}
        {data.losses.length > 0 && (
          <Notice tone="warn" title="What could not be taken">
            <ul aria-label="What could not be taken" className="wrap-anywhere list-disc space-y-1 pl-4">
              {data.losses.map((loss) => (
                <li key={loss}>{loss}</li>
              ))}
            </ul>
          </Notice>
        )}
        <PartPicker source={data} onChange={goTo} />
        <SourceText source={data} exact={view === "text"} linked={part ? undefined : section} />
        <PartPicker source={data} onChange={goTo} below />
      </div>
    </div>
  );
}

/** A link to a section has its id after the "#". */
function linkedSection(): string | undefined {
  try {
    return decodeURIComponent(window.location.hash.slice(1)) || undefined;
  } catch {
    return undefined;
  }
}
