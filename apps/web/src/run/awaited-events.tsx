import { HOST } from "@dogear/state/keys";
import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { WorkflowRun } from "@/api/types.ts";
import { formatDateTime } from "@/format/time.ts";
import { useSchemaForm } from "@/schema-form/schema-form.tsx";
import { archivedReason, isAtWork } from "@/start/next-move.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";

type Awaited = WorkflowRun["awaited"][number];

export function AwaitedEvents({ run }: { run: WorkflowRun }) {
  const { rows, pointerProps } = useSteadyRows(run.awaited, ({ position }) => String(position));
  return (
    <div {...pointerProps} className="space-y-5 empty:hidden">
      {rows.map((wait) => (
        <EventCard key={wait.position} run={run} wait={wait} />
      ))}
    </div>
  );
}

function EventCard({ run, wait }: { run: WorkflowRun; wait: Awaited }) {
  const { name, agent, shape, until, position, arrived } = wait;
  const form = useSchemaForm(shape, "Data");
  const mayEdit = useMayEdit();
  // A second click, after an answer that was lost on the way, must not be a second event.
  const [idempotencyKey, setKey] = useState(newKey);
  const send = useMutation(
    useTRPC().workflow.send.mutationOptions({
      onSuccess() {
        form.clear();
        setKey(newKey());
      },
    }),
  );
  const goesOn = isAtWork(run) || run.status === "waiting";
  const closed =
    archivedReason(run) ||
    (!run.awaited.some((open) => open.position === position) && "It is no longer waiting for this.") ||
    (arrived && (goesOn ? "It has been sent." : "It has been sent, and is kept until the run is resumed."));
  return (
    <section aria-label={`The event ${name}`} className="card space-y-4 p-5">
      <header>
        <p className="font-medium text-muted text-xs">
          {agent === HOST ? "The workflow" : agent} waits for an event
          {until && `, until ${formatDateTime(new Date(until).toISOString())}`}
        </p>
        <h2 dir="auto" className="wrap-anywhere font-semibold font-serif text-xl">
          {name}
        </h2>
      </header>
      {mayEdit && !closed && form.fields}
      <div className="flex flex-wrap items-center gap-2">
        <EditorButton
          variant="primary"
          busy={send.isPending}
          disabledBecause={closed}
          onClick={() => form.submit((data) => send.mutate({ slug: run.slug, name, data, idempotencyKey }))}
        >
          <Send /> Send
        </EditorButton>
        <p role="status" className="ml-1.5 text-[13px] text-muted">
          {closed ||
            (send.isSuccess && "Sent. If the run goes on waiting, its timeline says why.") ||
            (goesOn
              ? "You can send it by hand, and the run goes on."
              : "It is kept until the run is resumed.")}
        </p>
      </div>
      <ErrorNotice error={send.error} />
    </section>
  );
}

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
