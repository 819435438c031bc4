import { listCourses, listWithheld } from "@dogear/course";
import { listWorkflows, workflowView } from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, openMenu } from "../open-course.ts";
import { describeWithheld } from "../terminal/describe-material.ts";
import type { Output } from "../terminal/output.ts";
import { command, formatMoney, table } from "../terminal/words.ts";
import { withDatabase } from "../with-database.ts";
import { workDone } from "../workflow/describe.ts";
import { report } from "../workspace/open-workspace.ts";
import { withWorkspace } from "../workspace/with-workspace.ts";

export function status(out: Output, name: string | undefined, flags: CourseFlags): Promise<number> {
  if (name === undefined) return statusOfAll(out);
  return withWorkspace(out, name, flags, async ({ standing }) => report(out, await standing({ warn: true })));
}

function statusOfAll(out: Output): Promise<number> {
  return withDatabase(out, async (db) => {
    const { courses } = await listCourses(db, await openMenu().usual(db.prisma));
    const rows = courses.map(({ slug, status, lessonsDone, lessonsTotal, cost, drift }) => [
      slug,
      drift ? `${status}, changed` : status,
      `${lessonsDone}/${lessonsTotal}`,
      formatMoney(cost.spentUsd, cost.simulated),
    ]);
    const runs = await Promise.all(
      (await listWorkflows(db.prisma)).map((ref) => workflowView(db.prisma, ref)),
    );
    const runRows = runs.map((run) => [
      run.slug,
      run.status,
      workDone(run),
      formatMoney(run.cost.spentUsd, run.cost.simulated),
    ]);
    if (rows.length + runRows.length === 0)
      out.say(`There are no courses yet. Add one with ${command("import", "FOLDER")}, or in the dashboard.`);
    if (rows.length > 0) out.say(...table([["COURSE", "STATUS", "LESSONS", "SPENT"], ...rows]));
    if (runRows.length > 0) out.say(...table([["RUN", "STATUS", "DONE", "SPENT"], ...runRows]));
    out.warn(describeWithheld(await listWithheld(db)));
    out.answer([...courses, ...runs]);
    return EXIT.done;
  });
}
