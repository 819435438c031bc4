import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ShownOnce } from "@/account/shown-once.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Endpoint } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Dialog } from "@/ui/dialog.tsx";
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

export function RenewDialog({ endpoint: { id, url }, onClose }: Props) {
  const renew = useMutation(useTRPC().webhook.renewSecret.mutationOptions({ gcTime: 0 }));
  if (renew.data) return <SecretDialog secret={renew.data.secret} onClose={onClose} />;
  return (
    <ConfirmDialog
      title={`A new secret for ${new URL(url).host}`}
      description="From now on it signs every message, the pending ones too. What the receiver refuses until it has the new secret is tried again."
      onClose={() => renew.isPending || onClose()}
      confirm="Make a new secret"
      mutation={renew}
      onConfirm={() => renew.mutate({ id })}
    />
  );
}

export function SecretDialog({ secret, onClose }: { secret: string; onClose(): void }) {
  return (
    <Dialog
      title="Copy the signing secret"
      description="The receiver uses it to verify that a message came from Dogear."
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <ShownOnce label="Signing secret" secret={secret}>
        It is shown only this once. If it is lost, give the endpoint a new one.
      </ShownOnce>
    </Dialog>
  );
}
