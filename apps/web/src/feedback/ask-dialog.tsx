import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Checkbox, SelectField, TextArea } from "@/ui/fields.tsx";
import { type DocumentFeedback, usePeople } from "./use-feedback.ts";

/** Asks one person to sign off a document, or any of several. */
export function AskDialog({ documents, onClose }: { documents: DocumentFeedback[]; onClose(): void }) {
  const [slug, me] = [useSlug(), useMe().data];
  const others = usePeople().filter(({ id }) => id !== me?.id);
  const idsOf = (some: DocumentFeedback[]) => some.map(({ documentId }) => documentId);
  const only = documents.length === 1 ? documents[0] : undefined;
  const [documentIds, setDocumentIds] = useState(() =>
    idsOf(documents.filter(({ state }) => only || state !== "signed")),
  );
  const [personId, setPersonId] = useState("");
  const [note, setNote] = useState("");
  const asking = useMutation(useTRPC().feedback.ask.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Ask someone to sign off${only ? ` ${only.label.toLowerCase()}` : ""}`}
      description="The request goes to their inbox, and you are told when they sign off. A viewer can be asked too."
      confirm="Ask"
      disabledBecause={
        (!personId && "Choose whom to ask.") || (documentIds.length === 0 && "Tick what they should read.")
      }
      mutation={asking}
      onConfirm={() => asking.mutate({ slug, documentIds, personId, note })}
      onClose={onClose}
    >
      <SelectField
        label="Who"
        data-autofocus
        hint={others.length === 0 && "Nobody else is on the team. An admin can invite people."}
        value={personId}
        onChange={({ target }) => setPersonId(target.value)}
      >
        <option value="">Choose someone</option>
        {others.map(({ id, name, email }) => (
          <option key={id} value={id}>
            {name} ({email})
          </option>
        ))}
      </SelectField>
      <TextArea
        label="Note (optional)"
        dir="auto"
        rows={2}
        maxLength={2000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      {!only && (
        <fieldset className="min-w-0 space-y-1.5">
          <legend className="mb-1.5 font-medium">What</legend>
          <Checkbox
            label="Everything"
            checked={documentIds.length === documents.length}
            onChange={({ target }) => setDocumentIds(target.checked ? idsOf(documents) : [])}
          />
          {documents.map(({ documentId, label, title }) => (
            <Checkbox
              key={documentId}
              label={
                <>
                  {label} <bdi className="text-muted">{title}</bdi>
                </>
              }
              checked={documentIds.includes(documentId)}
              onChange={({ target }) =>
                setDocumentIds(
                  target.checked
                    ? [...documentIds, documentId]
                    : documentIds.filter((id) => id !== documentId),
                )
              }
            />
          ))}
        </fieldset>
      )}
    </ConfirmDialog>
  );
}
