import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { pathOf } from "@/course/paths.ts";
import { readBudget } from "@/plan/options-form.ts";
import { useSchemaForm } from "@/schema-form/schema-form.tsx";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { SelectField, TextField } from "@/ui/fields.tsx";

type Loaded = Outputs["workflow"]["loaded"][number];

/** There is nothing to see unless a worker has loaded a programmer's workflow. */
export function StartWorkflow({ workers, className }: { workers: number; className?: string }) {
  const mayEdit = useMayEdit();
  const { data: loaded = [] } = useQuery(
    useTRPC().workflow.loaded.queryOptions(undefined, {
      enabled: mayEdit && workers > 0,
      refetchInterval: 10_000,
    }),
  );
  // The dialog keeps the list that it opened with, so that a worker's restart takes no form from under anyone.
  const [offered, setOffered] = useState<Loaded[]>();
  return (
    <>
      {loaded.length > 0 && workers > 0 && (
        <Button className={className} onClick={() => setOffered(loaded)}>
          <Play />
          Run a workflow
        </Button>
      )}
      {offered && <StartDialog offered={offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}

function StartDialog({ offered, onClose }: { offered: Loaded[]; onClose(): void }) {
  const trpc = useTRPC();
  const router = useRouter();
  const [name, setName] = useState(offered[0]?.name ?? "");
  const workflow = offered.find((each) => each.name === name);
  const form = useSchemaForm(workflow?.input, "Input");
  const { data: models = [] } = useQuery(trpc.model.choices.queryOptions(undefined, { gcTime: 0 }));
  const [chosen, setChosen] = useState<string>();
  const [slug, setSlug] = useState("");
  const [typedBudget, setTypedBudget] = useState("");
  const budget = readBudget(typedBudget, 0);
  const start = useMutation(
    trpc.workflow.start.mutationOptions({
      onSuccess: ({ slug }) => router.push(pathOf({ kind: "workflow", slug })),
    }),
  );
  const terms = {
    workflow: name,
    slug: slug.trim() || undefined,
    model: chosen,
    budgetUsd: budget.usd ?? undefined,
  };

  return (
    <ConfirmDialog
      title="Run a workflow"
      description="A worker starts a new run at once. Only its code knows what it will do, so there is no price."
      onClose={onClose}
      confirm="Start"
      disabledBecause={budget.problem}
      mutation={{ ...start, isPending: start.isPending || start.isSuccess }}
      onConfirm={() => form.submit((input) => start.mutate({ ...terms, input }))}
    >
      <SelectField
        label="Workflow"
        data-autofocus
        hint={describeSchedule(workflow)}
        value={name}
        onChange={({ target }) => {
          setName(target.value);
          form.clear();
        }}
      >
        {offered.map((each) => (
          <option key={each.name}>{each.name}</option>
        ))}
      </SelectField>
      {form.fields}
      <div className="grid gap-4 border-t pt-4 sm:grid-cols-2">
        <TextField
          label="Name of the run"
          autoComplete="off"
          spellCheck={false}
          hint="Optional. Lower-case letters, digits and hyphens."
          value={slug}
          onChange={({ target }) => setSlug(target.value)}
        />
        <TextField
          label="Budget in dollars"
          inputMode="decimal"
          autoComplete="off"
          hint="If left empty: the team's default, or none."
          problem={budget.problem}
          value={typedBudget}
          onChange={({ target }) => setTypedBudget(target.value)}
        />
        <SelectField
          label="Model"
          className="sm:col-span-2"
          value={chosen ?? models.find(({ isDefault }) => isDefault)?.name}
          onChange={({ target }) => setChosen(target.value)}
        >
          {models.map(({ name, model }) => (
            <option key={name} value={name}>
              {model === "demo" ? "The demo model (simulated)" : `${name} (${model})`}
            </option>
          ))}
        </SelectField>
      </div>
    </ConfirmDialog>
  );
}

function describeSchedule(workflow: Loaded | undefined): ReactNode {
  if (!workflow?.schedule) return undefined;
  return (
    <>
      It also starts by itself, on the schedule <code>{workflow.schedule.cron}</code> in UTC.
    </>
  );
}
