"use client";

import type { Inputs } from "@dogear/api";
import { AMOUNT_EXAMPLES, readAmount } from "@dogear/state/money";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SavedStatus } from "@/ui/states.tsx";

export interface NumberSetting {
  name: keyof Inputs["settings"]["change"];
  label: string;
  hint: string;
  value: number | null;
  /** What it means to leave it empty. Without this, a number is required. */
  empty?: string;
  least?: number;
}

/** Not by the browser's own number field, which in English takes "12,50" for 1250. */
function read({ empty, least = 0 }: NumberSetting, text: string): { now?: number | null; problem?: string } {
  if (text.trim() === "" && empty !== undefined) return { now: null };
  const now = readAmount(text);
  if (now === undefined) return { problem: `Give a number, such as ${AMOUNT_EXAMPLES}.` };
  return now < least ? { problem: `Give at least ${least}.` } : { now };
}

export function SettingsForm({ settings }: { settings: NumberSetting[] }) {
  const save = useMutation(useTRPC().settings.change.mutationOptions());
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});
  return (
    <form
      className="card space-y-4 p-4"
      onChange={() => {
        save.reset();
        setProblems({});
      }}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const typed = settings.map((setting) => ({
          ...setting,
          ...read(setting, String(data.get(setting.name))),
        }));
        setProblems(Object.fromEntries(typed.map(({ name, problem }) => [name, problem])));
        if (typed.some(({ problem }) => problem)) return;
        // Only what was changed here, so that another admin's change to the rest stands.
        save.mutate(
          Object.fromEntries(typed.flatMap(({ name, value, now }) => (now === value ? [] : [[name, now]]))),
        );
      }}
    >
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        {settings.map(({ value, empty, least: _, ...field }) => (
          <TextField
            key={`${field.name} ${value}`}
            {...field}
            inputMode="decimal"
            autoComplete="off"
            problem={problems[field.name]}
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
        <SavedStatus saved={save.isSuccess} />
      </div>
    </form>
  );
}
