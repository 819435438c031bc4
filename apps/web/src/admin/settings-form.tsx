"use client";

import type { Inputs } from "@dogear/api";
import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

export interface NumberSetting {
  name: keyof Inputs["settings"]["change"];
  label: string;
  hint: string;
  value: number | null;
  /** What it means to leave it empty. Without this, a number is required. */
  empty?: string;
  least?: number;
}

export function SettingsForm({ settings }: { settings: NumberSetting[] }) {
  const save = useMutation(useTRPC().settings.change.mutationOptions());
  return (
    <form
      className="card space-y-4 p-4"
      onChange={() => save.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const typed = settings.map(({ name, value }) => ({
          name,
          value,
          now: data.get(name) ? Number(data.get(name)) : null,
        }));
        // Only what was changed here, so that another admin's change to the rest stands.
        save.mutate(
          Object.fromEntries(typed.flatMap(({ name, value, now }) => (now === value ? [] : [[name, now]]))),
        );
      }}
    >
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        {settings.map(({ value, empty, least = 0, ...field }) => (
          <TextField
            key={`${field.name} ${value}`}
            {...field}
            type="number"
            inputMode="decimal"
            step="any"
            min={least}
            required={empty === undefined}
            placeholder={empty}
            defaultValue={value ?? ""}
          />
        ))}
      </div>
      <ErrorNotice error={save.error} />
      <div className="flex items-center gap-3">
        <Button type="submit" busy={save.isPending}>
          Save
        </Button>
        <p role="status" className="flex items-center gap-1.5 text-good">
          {save.isSuccess && (
            <>
              <Check className="size-4" /> Saved
            </>
          )}
        </p>
      </div>
    </form>
  );
}
