import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SecretDialog } from "./endpoint-dialogs.tsx";
import { ALL_EVENTS, EventChoices } from "./event-choices.tsx";

export function AddDialog({ onClose }: { onClose(): void }) {
  const [url, setUrl] = useState("");
  const [events, setEvents] = useState(ALL_EVENTS);
  const add = useMutation(useTRPC().webhook.add.mutationOptions({ gcTime: 0 }));
  const form = useId();
  if (add.data) return <SecretDialog secret={add.data.secret} onClose={onClose} />;

  const missing = url.trim()
    ? events.length === 0 && "Choose at least one event."
    : "Enter the address first.";
  return (
    <Dialog
      title="Add an endpoint"
      description="From now on, Dogear posts the events you choose to this address, for every course and workflow."
      onClose={() => add.isPending || onClose()}
      footer={
        <>
          <Button onClick={onClose} disabledBecause={add.isPending && "It is being added."}>
            Cancel
          </Button>
          <Button variant="primary" type="submit" form={form} busy={add.isPending} disabledBecause={missing}>
            Add endpoint
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ url, events });
        }}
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
      </form>
    </Dialog>
  );
}
