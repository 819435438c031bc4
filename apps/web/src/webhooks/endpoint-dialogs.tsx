import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { Endpoint } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { EventChoices } from "./event-choices.tsx";

interface Props {
  endpoint: Endpoint;
  onClose(): void;
}

export function EventsDialog({ endpoint: { id, url, events: saved }, onClose }: Props) {
  const [events, setEvents] = useState(saved);
  const change = useMutation(useTRPC().webhook.change.mutationOptions());
  return (
    <ConfirmDialog
      title="Choose events"
      description={`What ${new URL(url).host} gets from now on. Pending deliveries are still sent.`}
      onClose={onClose}
      confirm="Save"
      disabledBecause={events.length === 0 && "Choose at least one event, or disable the endpoint."}
      mutation={change}
      onConfirm={() => change.mutate({ id, events }, { onSuccess: onClose })}
    >
      <EventChoices chosen={events} onChange={setEvents} />
    </ConfirmDialog>
  );
}

export function RemoveDialog({ endpoint: { id, url, deliveries }, onClose }: Props) {
  const remove = useMutation(useTRPC().webhook.remove.mutationOptions());
  const owed =
    deliveries.pending > 0
      ? `, and drops ${count(deliveries.pending, "pending delivery", "pending deliveries")}`
      : "";
  return (
    <ConfirmDialog
      title={`Remove ${new URL(url).host}`}
      description={`This deletes its secret and its log${owed}. To stop it for a while, disable it instead.`}
      onClose={onClose}
      cancel="Keep it"
      confirm="Remove endpoint"
      mutation={remove}
      onConfirm={() => remove.mutate({ id })}
    />
  );
}
