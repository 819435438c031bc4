"use client";

import { ListTree } from "lucide-react";
import { useCourse } from "@/course/use-course.ts";
import { FolderCard } from "@/folder/folder-card.tsx";
import { isAtWork } from "@/start/next-move.ts";
import { usePlanDialog } from "@/start/use-plan-dialog.tsx";
import { KeepingCards } from "@/storage/keeping-cards.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { ApprovalPanel } from "./approval-panel.tsx";
import { BriefQuestions } from "./brief-questions.tsx";
import { DriftNotice } from "./drift-notice.tsx";
import { InputTrouble } from "./input-trouble.tsx";
import { InputsCard } from "./inputs-card.tsx";
import { LessonGrid } from "./lesson-grid.tsx";
import { LiveText } from "./live-text.tsx";
import { MoneyCard } from "./money-card.tsx";
import { ProgressCard } from "./progress-card.tsx";
import { RemovedLessons } from "./removed-lessons.tsx";
import { RenumberedNotice } from "./renumbered-notice.tsx";
import { WarningsCard } from "./warnings-card.tsx";

export function Progress() {
  const course = useCourse();
  const [planDialog, openPlan] = usePlanDialog(course.slug);
  const asks = course.questions.length > 0 && !isAtWork(course);
  const inTrouble = Boolean(course.brief.trouble ?? course.curriculum.trouble);
  return (
    <div className="space-y-5">
      <ProgressCard course={course} openPlan={openPlan} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="space-y-5">
          <InputTrouble course={course} kind="brief" />
          <InputTrouble course={course} kind="curriculum" />
          {!inTrouble && <DriftNotice course={course} openPlan={openPlan} />}
          <RenumberedNotice course={course} openPlan={openPlan} />
          {asks && <BriefQuestions course={course} />}
          {course.awaitsApproval && !isAtWork(course) && (
            <ApprovalPanel course={course} openPlan={openPlan} />
          )}
          <LessonGrid course={course} />
          <RemovedLessons course={course} />
          {course.lessons.length === 0 && !asks && !inTrouble && (
            <EmptyState icon={ListTree} title="The lessons will appear here">
              The curriculum comes first. If Dogear drafts it, you approve it before any lesson is written.
            </EmptyState>
          )}
        </div>
        <aside className="space-y-5">
          <LiveText course={course} />
          {course.run && <MoneyCard cost={course.cost} run={course.run} />}
          <KeepingCards course={course} />
          <InputsCard course={course} />
          {course.folders.length > 0 && <FolderCard course={course} />}
          <WarningsCard course={course} />
        </aside>
      </div>
      {planDialog}
    </div>
  );
}
