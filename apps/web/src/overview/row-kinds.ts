import type { ComponentProps, ComponentType } from "react";
import type { OverviewRow } from "@/api/types.ts";
import { describeWork, explainRun } from "@/course/explain-run.ts";
import { explainStanding, type Standing } from "@/course/explain-standing.ts";
import { describeProgress } from "@/course/stages.ts";
import { type KindName, kindOf, type Named } from "@/course/workspace-kinds.ts";
import { capitalise } from "@/format/words.ts";
import { ResumeDialog } from "@/run/resume-dialog.tsx";
import { PlanDialog } from "@/start/plan-dialog.tsx";

/** How the overview shows one kind of workspace, and resumes it. */
interface RowKind {
  /** The line under its title, before and after who started it and when. */
  byline(row: OverviewRow): [before: string, after: string];
  howFar(row: OverviewRow): string;
  /** Nobody knows how many steps a workflow has left. */
  hasMeter: boolean;
  standing(row: OverviewRow): Standing;
  /** Whether what it asks a person is said by its standing's title, rather than by its detail. */
  asksInTitle(row: OverviewRow): boolean;
  /** Its button's label if it is asking a person something. `isBusy` if it could otherwise be paused. */
  askingLabel(row: OverviewRow, isBusy: boolean): string | false;
  Resume: ComponentType<ComponentProps<typeof PlanDialog>>;
}

const ROW_KINDS: Record<KindName, RowKind> = {
  course: {
    byline: ({ slug }) => ["", ` · ${slug}`],
    howFar: (row) => describeProgress(row, row.lessonsDone, row.lessonsTotal),
    hasMeter: true,
    standing: (row) => explainStanding(row),
    asksInTitle: ({ awaitsApproval }) => awaitsApproval,
    askingLabel: ({ awaitsApproval }, isBusy) => awaitsApproval && !isBusy && "Review",
    Resume: PlanDialog,
  },
  workflow: {
    byline: ({ run }) => [`Workflow ${run?.workflow} · `, ""],
    howFar: (row) => capitalise(describeWork(row)),
    hasMeter: false,
    standing: (row) => explainRun(row, { asks: row.awaitsApproval }),
    asksInTitle: ({ awaitsApproval, status }) => awaitsApproval && status === "running",
    askingLabel: ({ awaitsApproval, status }) =>
      awaitsApproval && (status === "waiting" || status === "running") && "Answer",
    Resume: ResumeDialog,
  },
};

export function rowKindOf(named: Named): RowKind {
  return ROW_KINDS[kindOf(named)];
}
