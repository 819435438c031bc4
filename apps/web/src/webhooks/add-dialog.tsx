import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { FormDialog } from "@/ui/confirm-dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SecretDialog } from "./endpoint-dialogs.tsx";
import { ALL_EVENTS, EventChoices } from "./event-choices.tsx";

export function AddDialog({ onClose }: { onClose(): void }) {
  const [url, setUrl] = useState("");
  const [events, setEvents] = useState(ALL_EVENTS);
  const add = useMutation(useTRPC().webhook.add.mutationOptions({ gcTime: 0 }));
  if (add.data) return <SecretDialog secret={add.data.secret} onClose={onClose} />;

  const missing = url.trim()
    ? events.length === 0 && "Choose at least one event."
    : "Enter the address first.";
  return (
    <FormDialog
      title="Add an endpoint"
      description="From now on, Dogear posts the events you choose to this address, for every course and workflow."
      onClose={onClose}
      confirm="Add endpoint"
      disabledBecause={missing}
      staysBecause={add.isPending && "It is being added."}
      mutation={{ isPending: add.isPending }}
      onSubmit={() => add.mutate({ url, events })}
    >
      <TextField
        data-autofocus
        label="Address"
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        placeholder="https://example.org/hooks/dogear"
        hint="It must be public, unless whoever runs Dogear has allowed it."
        value={url}
        onChange={({ target }) => setUrl(target.value)}
      />
      <ErrorNotice error={add.error} />
      <EventChoices chosen={events} onChange={setEvents} />
    </FormDialog>
  );
}
