"use client";

import { ArrowLeft, FileText } from "lucide-react";
import { useEffect } from "react";
import { ALONE, useTRPCClient } from "@/api/client.tsx";
import { coursePath, documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { ShareButton } from "@/sharing/share-button.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { PreviewScreen } from "./preview-screen.tsx";
import { turnTo, usePreview } from "./use-preview.ts";

export function TeamPreview() {
  const slug = useSlug();
  const api = useTRPCClient().preview;
  const preview = usePreview({
    key: slug,
    open: () => api.open.query({ slug }),
    edition: () => api.edition.query({ slug }),
    lesson: (page) => api.lesson.query({ slug, page }, ALONE),
  });
  const { player, view, page } = preview;

  useEffect(() => {
    const at = new URLSearchParams(location.search).get("at");
    if (!player || !at) return;
    const wanted = view?.pages.find(({ documentId }) => documentId === at);
    if (wanted) turnTo(player, wanted);
    // From here on the player keeps the place, as it does for a learner.
    history.replaceState(null, "", location.pathname);
  }, [player, view]);

  return (
    <PreviewScreen
      preview={preview}
      start={
        <ButtonLink href={coursePath(slug)} variant="quiet" size="small">
          <ArrowLeft />
          <span className="max-sm:sr-only">Back to the course</span>
        </ButtonLink>
      }
      end={
        <div className="flex gap-1.5">
          {page && (
            <ButtonLink href={documentPath(slug, page.documentId)} variant="quiet" size="small">
              <FileText />
              <span className="max-sm:sr-only">Edit or comment on this page</span>
            </ButtonLink>
          )}
          <ShareButton slug={slug} size="small" />
        </div>
      }
    />
  );
}
