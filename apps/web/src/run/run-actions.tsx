import { Play } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import type { WorkflowRun } from "@/api/types.ts";
import { describeWork, isAsleep } from "@/course/explain-run.ts";
import { pathOf } from "@/course/paths.ts";
import { MAIN, NOTHING_TO_CANCEL } from "@/frame/course-actions.tsx";
import { CancelDialog, PauseButton } from "@/frame/pause-and-cancel.tsx";
import { archivedReason, isAtWork } from "@/start/next-move.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { ResumeDialog } from "./resume-dialog.tsx";

export function RunActions({ run }: { run: WorkflowRun }) {
  const { slug, status, steps, turns, cleaned } = run;
  const [open, setOpen] = useState<"cancel" | "fresh" | "resume">();
  const onClose = () => setOpen(undefined);
  const goesOn = isAtWork(run) || isAsleep(run);
  const asks = status === "waiting" && run.run.reason?.code === "answer" && run.questions.length > 0;

  return (
    <div className="flex shrink-0 gap-1.5 max-sm:flex-row-reverse max-sm:justify-end">
      {!NOTHING_TO_CANCEL.includes(status) && (
        <EditorButton variant="quiet" onClick={() => setOpen("cancel")}>
          Cancel
        </EditorButton>
      )}
      <EditorButton
        variant="quiet"
        disabledBecause={archivedReason(run) || (goesOn && "Pause it first.")}
        onClick={() => setOpen("fresh")}
      >
        Start fresh
      </EditorButton>
      {goesOn ? (
        <PauseButton slug={slug} stopping={run.run.stopping} className={MAIN} />
      ) : asks ? (
        <ButtonLink href={`${pathOf(run)}#questions`} className={MAIN}>
          Answer
        </ButtonLink>
      ) : (
        <EditorButton
          variant={status === "completed" ? "secondary" : "primary"}
          className={MAIN}
          disabledBecause={
            archivedReason(run) ||
            (status === "completed" && "It is already complete. Start fresh runs it again.") ||
            (cleaned && "Its recovery state has been cleaned up, so it can only be started fresh.")
          }
          onClick={() => setOpen("resume")}
        >
          <Play />
          Resume
        </EditorButton>
      )}
      {open === "cancel" && (
        <CancelDialog slug={slug} keeps={steps + turns > 0 && describeWork(run)} onClose={onClose} />
      )}
      {(open === "resume" || open === "fresh") && (
        <ResumeDialog slug={slug} fresh={open === "fresh"} onClose={onClose} />
      )}
    </div>
  );
}
