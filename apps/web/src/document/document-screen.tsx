"use client";

import { useQuery } from "@tanstack/react-query";
import { FileQuestion } from "lucide-react";
import { useParams, useSearchParams } from "next/navigation";
import { EditorsOnly } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { coursePath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { Editor } from "@/editing/editor.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { DocumentHeader } from "./document-header.tsx";
import { History } from "./history.tsx";
import { VIEWS } from "./open-document.ts";
import { Reader } from "./reader.tsx";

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
  if (!doc.editable) {
    return (
      <EmptyState
        icon={FileQuestion}
        title={doc.path}
        action={<ButtonLink href={coursePath(slug, "files")}>See the course's files</ButtonLink>}
      >
        This file is kept with the course, but cannot be opened here.
      </EmptyState>
    );
  }
  return (
    <div key={documentId} className="space-y-5">
      <DocumentHeader doc={doc} view={view} />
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
