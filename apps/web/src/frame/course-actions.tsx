import { BookOpen, Download, Play } from "lucide-react";
import dynamic from "next/dynamic";
import { useParams } from "next/navigation";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import type { Course, CourseStatus } from "@/api/types.ts";
import { coursePath, previewPath } from "@/course/paths.ts";
import { count } from "@/format/words.ts";
import { ShareButton } from "@/sharing/share-button.tsx";
import { archivedReason, goOnLabel, isAtWork, nextMove, startFresh } from "@/start/next-move.ts";
import { usePlanDialog } from "@/start/plan-dialog.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { CancelDialog, PauseButton } from "./pause-and-cancel.tsx";

// It brings zod, which nothing else on a course's page needs.
const ExportDialog = dynamic(async () => (await import("@/export/export-dialog.tsx")).ExportDialog, {
  ssr: false,
});

export const NOTHING_TO_CANCEL: readonly CourseStatus[] = ["new", "cancelled", "completed", "superseded"];

/** The main button keeps one width, and Cancel comes and goes at the far end, so that no button slides under the pointer. */
export const MAIN = "w-28";
/** So that as many as can fit in one row on a phone. */
const NARROW = "max-sm:px-2.5";

export function CourseActions({ course }: { course: Course }) {
  const { slug, status, run } = course;
  const [planDialog, openPlan] = usePlanDialog(slug);
  const [cancelling, setCancelling] = useState(false);
  const [exporting, setExporting] = useState(false);
  const { documentId } = useParams<{ documentId?: string }>();
  const move = nextMove(course);
  const done = course.lessons.filter((lesson) => lesson.done).length;
  const hasBegun = status !== "new" || course.lessons.some(({ readable }) => readable);

  return (
    <div className="flex shrink-0 gap-1.5 max-sm:flex-row-reverse max-sm:flex-wrap-reverse max-sm:justify-end">
      {!NOTHING_TO_CANCEL.includes(status) && (
        <EditorButton variant="quiet" className={NARROW} onClick={() => setCancelling(true)}>
          Cancel
        </EditorButton>
      )}
      {hasBegun && course.lessons.length > 0 && (
        <EditorButton
          variant="quiet"
          className={NARROW}
          disabledBecause={
            archivedReason(course) ||
            (isAtWork(course) && "Pause it first.") ||
            (course.awaitsApproval && "Nothing has been written yet.")
          }
          onClick={() => openPlan(startFresh(course))}
        >
          Start fresh
        </EditorButton>
      )}
      <ButtonLink href={previewPath(slug, documentId)} className={NARROW}>
        <BookOpen />
        <span className="max-sm:sr-only">Preview</span>
      </ButtonLink>
      <ShareButton slug={slug} className={NARROW} />
      <Button className={NARROW} onClick={() => setExporting(true)}>
        <Download />
        <span className="max-sm:sr-only">Export</span>
      </Button>
      {move.kind === "pause" && (
        <PauseButton slug={slug} stopping={run?.stopping ?? false} className={MAIN} />
      )}
      {move.kind === "plan" && (
        <EditorButton
          variant="primary"
          className={MAIN}
          disabledBecause={
            archivedReason(course) ||
            (course.questions.length > 0 && "First answer the questions on the Progress tab.")
          }
          onClick={() => openPlan(move.opening)}
        >
          <Play />
          {goOnLabel(status, done > 0)}
        </EditorButton>
      )}
      {move.kind === "decide" && (
        <ButtonLink href={`${coursePath(slug)}#approval`} className={MAIN}>
          {move.label}
        </ButtonLink>
      )}
      {move.kind === "none" && (
        <Button className={MAIN} disabledBecause="It is already complete, so there is nothing to write.">
          <Play />
          Resume
        </Button>
      )}
      {planDialog}
      {exporting && <ExportDialog course={course} onClose={() => setExporting(false)} />}
      {cancelling && (
        <CancelDialog
          slug={slug}
          keeps={done > 0 && count(done, "finished lesson")}
          onClose={() => setCancelling(false)}
        />
      )}
    </div>
  );
}
