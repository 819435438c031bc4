import { BookDashed, RefreshCw } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { explainError } from "@/api/explain-error.ts";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import type { Preview } from "./use-preview.ts";

interface PreviewScreenProps {
  preview: Preview;
  /** The two ends of the bar. */
  start: ReactNode;
  end?: ReactNode;
  /** Beside the player, or below it on a phone. */
  aside?: ReactNode;
}

const FLOATING = "absolute inset-x-4 mx-auto w-fit";

/** The whole window, for the team and for a link's holder alike. */
export function PreviewScreen({ preview, start, end, aside }: PreviewScreenProps) {
  const { opened, view, awaited, hasChanged, onLoad } = preview;
  useEffect(() => {
    if (view) document.title = `${view.title} · Preview`;
  });
  const { written = 0, planned = 0 } = view?.lessons ?? {};

  return (
    <div data-whole-window className="fixed inset-0 flex flex-col bg-paper">
      <div className="flex min-h-11 shrink-0 items-center gap-3 border-b bg-sunken px-2 sm:px-3">
        {start}
        <div className="min-w-0 flex-1 truncate">
          <h1 className="inline font-semibold">Preview</h1>
          {written > 0 && written < planned && (
            <span className="ml-2 text-muted text-xs">
              {written} of {count(planned, "lesson")} written
            </span>
          )}
        </div>
        {end}
      </div>
      <div className="flex min-h-0 flex-1 max-md:flex-col">
        <div className="relative min-h-0 min-w-0 flex-1">
          {view?.player ? (
            <iframe
              key={view.edition}
              title={view.title}
              srcDoc={view.player}
              onLoad={({ currentTarget }) => onLoad(currentTarget)}
              className="size-full"
            />
          ) : (
            <div className="mx-auto max-w-2xl p-4 sm:pt-16">
              {opened.isPending && <Loading />}
              {view && (
                <EmptyState icon={BookDashed} title="No lesson is written yet">
                  Each lesson appears here once it is.
                </EmptyState>
              )}
            </div>
          )}
          {awaited?.isPending && (
            <div className={classes(FLOATING, "pointer-events-none top-1/2")}>
              <Loading />
            </div>
          )}
          <div role="status" className={classes(FLOATING, "top-16 max-w-2xl space-y-2 *:shadow-lg")}>
            <ErrorNotice error={opened.error} onRetry={opened.refetch} />
            <ErrorNotice
              error={awaited?.error}
              onRetry={() => (explainError(awaited?.error).notFound ? opened : awaited)?.refetch()}
            />
          </div>
        </div>
        {aside}
      </div>
      <div role="status" className="shrink-0">
        {hasChanged && (
          <p className="flex items-center justify-center gap-3 border-t bg-accent-soft px-3 py-1.5">
            The course has changed.
            <Button size="small" busy={opened.isFetching} onClick={() => opened.refetch()}>
              <RefreshCw />
              Show the latest
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}
