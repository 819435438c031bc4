import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EventChoices } from "./event-choices.tsx";
import type { Endpoint } from "./types.ts";

interface Props {
  endpoint: Endpoint;
  onClose(): void;
}

export function EventsDialog({ endpoint: { id, url, events: saved }, onClose }: Props) {
  const [events, setEvents] = useState(saved);
  const change = useMutation(useTRPC().webhook.change.mutationOptions());
  return (
    <Dialog
      title="Choose events"
      description={`What ${new URL(url).host} gets from now on. Pending deliveries are still sent.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={change.isPending}
            disabledBecause={events.length === 0 && "Choose at least one event, or disable the endpoint."}
            onClick={() => change.mutate({ id, events }, { onSuccess: onClose })}
          >
            Save
          </Button>
        </>
      }
    >
      <EventChoices chosen={events} onChange={setEvents} />
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}

export function RemoveDialog({ endpoint: { id, url, deliveries }, onClose }: Props) {
  const remove = useMutation(useTRPC().webhook.remove.mutationOptions());
  const owed =
    deliveries.pending > 0
      ? `, and drops ${count(deliveries.pending, "pending delivery", "pending deliveries")}`
      : "";
  return (
    <Dialog
      title={`Remove ${new URL(url).host}`}
      description={`This deletes its secret and its log${owed}. To stop it for a while, disable it instead.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Keep it</Button>
          <Button variant="primary" busy={remove.isPending} onClick={() => remove.mutate({ id })}>
            Remove endpoint
          </Button>
        </>
      }
    >
      <ErrorNotice error={remove.error} />
    </Dialog>
  );
}
