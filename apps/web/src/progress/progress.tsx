"use client";

import { GitCompareArrows, ListOrdered, ListTree } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import type { Course } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { FeedbackCard } from "@/feedback/standing.tsx";
import { FolderCard } from "@/folder/folder-card.tsx";
import { count } from "@/format/words.ts";
import { FindingsNotice } from "@/report/fact-check.tsx";
import { goOn, isAtWork } from "@/start/next-move.ts";
import { type OpenPlan, usePlanDialog } from "@/start/plan-dialog.tsx";
import { KeepingCards } from "@/storage/keeping-cards.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { ApprovalPanel } from "./approval-panel.tsx";
import { BriefQuestions } from "./brief-questions.tsx";
import { InputTrouble } from "./input-trouble.tsx";
import { InputsCard } from "./inputs-card.tsx";
import { LessonGrid } from "./lesson-grid.tsx";
import { LiveText } from "./live-text.tsx";
import { MoneyCard } from "./money-card.tsx";
import { ProgressCard } from "./progress-card.tsx";
import { RemovedLessons } from "./removed-lessons.tsx";

export function Progress() {
  const course = useCourse();
  const [planDialog, openPlan] = usePlanDialog(course.slug);
  const asks = course.questions.length > 0 && !course.curriculum.choices && !isAtWork(course);
  const inTrouble = Boolean(course.brief.trouble ?? course.curriculum.trouble);
  return (
    <div className="space-y-5">
      <ProgressCard course={course} openPlan={openPlan} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="space-y-5">
          <InputTrouble course={course} kind="brief" />
          <InputTrouble course={course} kind="curriculum" />
          {!inTrouble && <DriftNotice course={course} openPlan={openPlan} />}
          <FindingsNotice />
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
          <FeedbackCard />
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

function DriftNotice({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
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

const RENAME = "Rename the files";

/** With anything to write, the resume that writes it renames them too. */
function RenumberedNotice({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  if (course.hasWork || course.renumbered === 0) return null;
  return (
    <Notice
      icon={ListOrdered}
      title="The order has changed, and nothing needs writing"
      action={
        <EditorButton onClick={() => openPlan({ title: RENAME, confirmLabel: RENAME })}>
          {RENAME}
        </EditorButton>
      }
    >
      {`${count(course.renumbered, "file still has its old number", "files still have their old numbers")} in the name. Renaming is free.`}
    </Notice>
  );
}

function WarningsCard({ course }: { course: Course }) {
  const shownElsewhere = [course.brief.trouble, course.curriculum.trouble];
  const warnings = [...new Set(course.warnings)].filter((warning) => !shownElsewhere.includes(warning));
  if (warnings.length === 0) return null;
  return (
    <SideCard title="Warnings" badge={<Badge tone="warn">{warnings.length}</Badge>}>
      <ul className="max-h-96 space-y-2 overflow-y-auto text-[13px]">
        {warnings.map((warning) => (
          <li key={warning} className="border-fold border-l-2 pl-2.5">
            <Sentence>{warning}</Sentence>
          </li>
        ))}
      </ul>
      <Link href={coursePath(course.slug, "files")} className="link inline-block">
        Review the files
      </Link>
    </SideCard>
  );
}
