import { GitCompareArrows } from "lucide-react";
import type { Course } from "@/api/types.ts";
import { goOn, isAtWork } from "@/start/next-move.ts";
import type { OpenPlan } from "@/start/use-plan-dialog.tsx";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";

export function DriftNotice({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  if (!course.drift) return null;
  return (
    <Notice
      tone="warn"
      icon={GitCompareArrows}
      title="The course has changed since it was written"
      action={
        <Button
          disabledBecause={
            isAtWork(course) &&
            "This run keeps to what you confirmed. Pause it, or let it finish, and then choose."
          }
          onClick={() => openPlan(goOn(course))}
        >
          See what changed
        </Button>
      }
    >
      {course.drift}
    </Notice>
  );
}
