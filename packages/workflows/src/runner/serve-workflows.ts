import type { Database } from "@dogear/db";
import type { ModelMenu } from "@dogear/llm";
import type { Schedule } from "@dogear/state";
import type { Workflow } from "../api/define.ts";
import { type LoadedWorkflow, offerOf } from "../runs/loaded-workflows.ts";
import { checkedInput, startWorkflow } from "../runs/start-workflow.ts";

/** What a worker needs, beside their code, for these workflows to be started from elsewhere and on their schedules. */
export function servingOf(
  db: Database,
  workflows: readonly Workflow[],
  menu: ModelMenu,
): { offers: LoadedWorkflow[]; schedules: Schedule[] } {
  return {
    offers: workflows.map(offerOf),
    schedules: workflows.flatMap((workflow) => scheduleOf(db, workflow, menu) ?? []),
  };
}

function scheduleOf(db: Database, workflow: Workflow, menu: ModelMenu): Schedule | undefined {
  if (!workflow.schedule) return undefined;
  const { cron, input, budgetUsd, model } = workflow.schedule;
  // Now, while somebody is looking, and not at three in the morning.
  checkedInput(workflow, input, "Give its `schedule` an `input` that fits.");
  return {
    name: `start:${workflow.name}`,
    cron,
    punctual: true,
    async run(_signal, due) {
      // The slug is made of the time, so a job that is handed out twice starts one run.
      const [day = "", time = ""] = due.toISOString().split("T");
      const slug = `${workflow.name}-${day.replaceAll("-", "")}-${time.slice(0, 5).replace(":", "")}`;
      await startWorkflow(db, workflow, {
        ...{ slug, input, budgetUsd, insist: "new" },
        actor: `the schedule of ${workflow.name}`,
        model: await menu.pick(db.prisma, model),
        // Whoever runs a worker holds the database, as someone at the command line does.
        mayRaiseBudget: true,
      });
    },
  };
}
