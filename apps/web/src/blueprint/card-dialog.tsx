import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { SelectField, TextArea } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { asTyped, type Card, changeOf, FIELDS, type Field, FORMS } from "./card-fields.ts";

interface CardDialogProps {
  lesson: { id: string; title: string; documentId: string };
  card: Card;
  onClose(): void;
}

export function CardDialog({ lesson, card, onClose }: CardDialogProps) {
  const slug = useSlug();
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [form, setForm] = useState(card.form);
  const save = useMutation(useTRPC().document.saveCard.mutationOptions({ onSuccess: onClose }));
  const change = { ...changeOf(card, typed), ...(form !== card.form && { form }) };
  return (
    <Dialog
      wide
      title={`The card of lesson ${lesson.id}`}
      description="If the lesson is written, it becomes stale. No other lesson does."
      onClose={onClose}
      footer={
        <>
          <ErrorNotice error={save.error} className="mb-1 w-full" />
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={save.isPending}
            disabledBecause={Object.keys(change).length === 0 && "Nothing has changed."}
            onClick={() => save.mutate({ slug, documentId: lesson.documentId, card: change })}
          >
            Save
          </Button>
        </>
      }
    >
      <SelectField label="Form" value={form} onChange={({ target }) => setForm(target.value as Card["form"])}>
        {Object.entries(FORMS).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
      {FIELDS.map(([field, label]) => (
        <TextArea
          key={field}
          label={label}
          dir="auto"
          rows={Math.min(8, asTyped(card, field).split("\n").length + 1)}
          {...(typeof card[field] !== "string" && { hint: "Leave an empty line between items." })}
          value={typed[field] ?? asTyped(card, field)}
          onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
        />
      ))}
    </Dialog>
  );
}
