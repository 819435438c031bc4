"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Section } from "@/admin/section.tsx";
import { useTRPC } from "@/api/client.tsx";
import { capitalise, count, list } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Notice } from "@/ui/notice.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { ConnectionDialog } from "./connection-dialog.tsx";
import type { Connection, Models } from "./connection-form.ts";
import { ModelCard } from "./model-card.tsx";

const VENDORS = { anthropic: "Anthropic", openai: "OpenAI" };

export function ModelPage() {
  const { data, error, refetch } = useQuery(
    useTRPC().model.list.queryOptions(undefined, { refetchInterval: 2000 }),
  );
  const [editing, setEditing] = useState<{ saved?: Connection }>();
  const [removing, setRemoving] = useState<Connection>();
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;

  return (
    <Section
      title="Models"
      intro="A course chooses among these at Start, and its run keeps that choice. A test call asks for a few words, and counts towards the month."
      action={
        <Button variant="primary" onClick={() => setEditing({})}>
          <Plus />
          Connect a model
        </Button>
      }
    >
      {data.workers === 0 && (
        <Notice tone="warn" title="No worker is running">
          Nothing is written until one is. Start it with `npx dogear worker`.
        </Notice>
      )}
      <ul className="space-y-3">
        {data.connections.map((connection) => (
          <ConnectionCard
            key={connection.edition}
            connection={connection}
            onEdit={() => setEditing({ saved: connection })}
            onRemove={() => setRemoving(connection)}
          />
        ))}
        <EnvironmentCard {...data.environment} />
      </ul>
      {editing && <ConnectionDialog {...editing} models={data} onClose={() => setEditing(undefined)} />}
      {removing && (
        <RemoveDialog connection={removing} models={data} onClose={() => setRemoving(undefined)} />
      )}
    </Section>
  );
}

function ConnectionCard({
  connection,
  onEdit,
  onRemove,
}: {
  connection: Connection;
  onEdit(): void;
  onRemove(): void;
}) {
  const { name, model, protocol, address, key, isDefault, workersWithout } = connection;
  return (
    <ModelCard
      name={name}
      about={`${model} at ${address ?? VENDORS[protocol]}, ${key === "none" ? "with no key" : "with a saved key"}`}
      isDefault={isDefault}
      asDefault={name}
      actions={
        <>
          <Button size="small" variant="quiet" onClick={onEdit}>
            Edit
          </Button>
          <Button size="small" variant="quiet" onClick={onRemove}>
            Remove
          </Button>
        </>
      }
    >
      {workersWithout.length > 0 && key === "saved" && (
        <Notice tone="warn" title={`${capitalise(list(workersWithout))} cannot decrypt its key`}>
          Give the dashboard and every worker the same `DOGEAR_SECRET`. See `docs/connections.md`.
        </Notice>
      )}
    </ModelCard>
  );
}

function EnvironmentCard({ id, simulated, isDefault, workersWithout }: Models["environment"]) {
  return (
    <ModelCard
      name={simulated ? "demo" : "environment"}
      about={
        simulated
          ? "It writes template text, and nothing is paid. Once a real model is the default, what the demo wrote shows as stale, and you can have it written again."
          : `${id}, from DOGEAR_MODEL in this dashboard's settings. To change it, edit those and restart.`
      }
      isDefault={isDefault}
      asDefault={null}
    >
      {workersWithout.length > 0 && (
        <Notice tone="warn" title={`${capitalise(list(workersWithout))} cannot use it`}>
          Each worker needs that provider's key in its own settings.
        </Notice>
      )}
    </ModelCard>
  );
}

function RemoveDialog({
  connection,
  models,
  onClose,
}: {
  connection: Connection;
  models: Models;
  onClose(): void;
}) {
  const { name, isDefault, unfinishedRuns } = connection;
  const remove = useMutation(useTRPC().model.remove.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Remove ${name}`}
      description={`Its saved key is deleted, and all that it wrote is kept.${isDefault ? ` The default becomes ${models.environment.id}.` : ""}`}
      confirm="Remove"
      mutation={remove}
      onConfirm={() => remove.mutate({ name })}
      onClose={onClose}
    >
      {unfinishedRuns > 0 && (
        <Notice
          tone="warn"
          title={`${count(unfinishedRuns, "unfinished run uses", "unfinished runs use")} it`}
        >
          Calls in flight are finished and saved. Each run then waits until someone resumes it with another
          model.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
