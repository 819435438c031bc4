"use client";

import { useQuery } from "@tanstack/react-query";
import { Plus, Webhook } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { Section } from "@/admin/section.tsx";
import { useTRPC } from "@/api/client.tsx";
import { LIVE } from "@/live/connection-status.tsx";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { useFleet } from "@/workers/use-fleet.ts";
import { AddDialog } from "./add-dialog.tsx";
import { EndpointCard } from "./endpoint-card.tsx";

export function WebhooksPage() {
  const list = useQuery(
    useTRPC().webhook.list.queryOptions(undefined, { refetchInterval: 2000, meta: LIVE }),
  );
  const noWorker = useFleet().data?.workers.every(({ alive }) => !alive);
  const view = useSearchParams();
  const [adding, setAdding] = useState(false);
  const endpoints = list.data;
  if (!endpoints) return <NotLoaded error={list.error} onRetry={list.refetch} />;

  const opened = endpoints.find(({ id }) => id === view.get("log")) ?? endpoints[0];
  const add = (
    <Button variant="primary" onClick={() => setAdding(true)}>
      <Plus />
      Add an endpoint
    </Button>
  );
  return (
    <>
      {endpoints.length === 0 ? (
        <EmptyState icon={Webhook} title="No webhooks yet" action={add}>
          Tell another system when a lesson is saved, or when a course waits, fails or completes.
        </EmptyState>
      ) : (
        <Section
          title="Webhooks"
          intro="Each message is signed, retried for about a day, and kept in the log for 30 days."
          action={add}
        >
          {noWorker && (
            <Notice tone="warn" title="No worker is running">
              Deliveries are kept, and sent once one is. Start it with `npx dogear worker`.
            </Notice>
          )}
          <ul className="space-y-3">
            {endpoints.map((endpoint) => (
              <EndpointCard
                key={endpoint.id}
                endpoint={endpoint}
                shown={endpoint === opened ? (view.get("status") ?? "") : null}
              />
            ))}
          </ul>
        </Section>
      )}
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </>
  );
}
