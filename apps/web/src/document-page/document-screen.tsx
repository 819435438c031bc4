"use client";

import { useQuery } from "@tanstack/react-query";
import { FileQuestion } from "lucide-react";
import dynamic from "next/dynamic";
import { useParams, useSearchParams } from "next/navigation";
import { EditorsOnly } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse, useSlug } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { History } from "@/document/history.tsx";
import { type OpenDocument, VIEWS, type View, viewPath } from "@/document/open-document.ts";
import { SourcePage } from "@/source-page/source-page.tsx";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { Reader } from "./reader.tsx";

// Neither is needed to read a document, so the page does not wait for them.
const UnsavedReminder = dynamic(async () => (await import("@/editing/unsaved-notices.tsx")).UnsavedReminder, {
  ssr: false,
});
const Editor = dynamic(async () => (await import("./editor.tsx")).Editor, {
  ssr: false,
  loading: () => <Loading />,
});

export function DocumentScreen() {
  const slug = useSlug();
  const { documentId } = useParams<{ documentId: string }>();
  const asked = useSearchParams().get("view");
  const view = VIEWS.find((each) => each === asked) ?? "read";
  // Never from the cache: an editor would open on the old text, and walk straight into a conflict.
  const {
    data: doc,
    error,
    refetch,
    isFetching,
  } = useQuery(useTRPC().document.get.queryOptions({ slug, documentId }, { gcTime: 0 }));
  useRefetchOnProgress(refetch, isFetching);

  if (!doc) {
    if (!error) return <Loading />;
    const { notFound, reason } = explainError(error);
    if (!notFound && reason !== "bad-request") return <ErrorNotice error={error} onRetry={refetch} />;
    return (
      <EmptyState
        icon={FileQuestion}
        title="There is no such document"
        action={<ButtonLink href={coursePath(slug)}>Go to the course</ButtonLink>}
      >
        Its entry in the curriculum may have changed.
      </EmptyState>
    );
  }
  if (doc.kind === "source") return <SourcePage key={documentId} doc={doc} view={view} />;
  if (!doc.editable) {
    return (
      <div key={documentId} className="space-y-5">
        <div>
          <p className="text-[13px] text-muted">A file that is kept with the course</p>
          <h2 dir="auto" className="wrap-anywhere mt-0.5 font-semibold font-serif text-xl sm:text-2xl">
            {doc.path}
          </h2>
        </div>
        <History doc={doc} />
      </div>
    );
  }
  return (
    <div key={documentId} className="space-y-5">
      <DocumentHeader doc={doc} view={view} />
      {view === "read" && <UnsavedReminder doc={doc} />}
      {view === "read" && <Reader doc={doc} />}
      {(view === "edit" || view === "text") && (
        <EditorsOnly>
          <Editor key={view} doc={doc} asText={view === "text"} />
        </EditorsOnly>
      )}
      {view === "history" && <History doc={doc} />}
    </div>
  );
}

function DocumentHeader({ doc, view }: { doc: OpenDocument; view: View }) {
  const { slug, lessons, moduleList } = useCourse();
  const lesson = lessons.find(({ documentId }) => documentId === doc.documentId);
  const module = lesson && moduleList[lesson.moduleIndex];
  const segment = (label: string, ...views: [View, ...View[]]) => ({
    label,
    href: viewPath(slug, doc, views[0]),
    current: views.includes(view),
  });
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-72">
        <p className="flex flex-wrap items-center gap-x-2 text-[13px] text-muted">
          {doc.purpose ?? [doc.label, module?.title].filter(Boolean).join(" · ")}
          {doc.simulated && <SimulatedBadge />}
        </p>
        <h2 dir="auto" className="mt-0.5 font-semibold font-serif text-xl sm:text-2xl">
          {doc.title}
        </h2>
      </div>
      <Segments
        label="Document"
        segments={[
          segment("Read", "read"),
          segment("Edit", "edit", "text"),
          { ...segment("History", "history"), count: doc.history.length },
        ]}
      />
    </div>
  );
}
