"use client";

import type { Inputs } from "@dogear/api";
import { AUDIT_ACTIONS } from "@dogear/state/audit-actions";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useAddress, useAddressField } from "@/admin/use-address.ts";
import { useTRPC } from "@/api/client.tsx";
import { capitalise } from "@/format/words.ts";
import { SelectField, TextField } from "@/ui/fields.tsx";

type Filter = Inputs["audit"]["counts"];

export const NO_FILTERS = { who: "", action: "", subject: "", from: "", to: "" };

export function actionLabel(action: string): string {
  return capitalise(action.replaceAll("-", " "));
}

/** The start of a day where the reader is. */
function startOf(day: string, daysLater = 0): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return /^[12]\d{3}-/.test(day) && !Number.isNaN(date.getTime()) ? date.toISOString() : undefined;
}

export function useAuditFilter(): Filter {
  const [address] = useAddress();
  return {
    actor: address("who").slice(0, 200) || undefined,
    action: AUDIT_ACTIONS.find((action) => action === address("action")),
    subject: address("subject").slice(0, 200) || undefined,
    since: startOf(address("from")),
    until: startOf(address("to"), 1),
  };
}

export function AuditFilters() {
  const [, change] = useAddress();
  const filter = useAuditFilter();
  const { data: counts = [] } = useQuery(
    useTRPC().audit.counts.queryOptions(
      { ...filter, action: undefined },
      { placeholderData: keepPreviousData },
    ),
  );
  const countOf = (action: string) => counts.find((each) => each.action === action)?.count ?? 0;
  const who = useAddressField("who");
  const subject = useAddressField("subject");
  return (
    <search className="grid grid-cols-2 gap-3 lg:grid-cols-5">
      <TextField {...who} label="Who" type="search" placeholder="Anyone" maxLength={200} />
      <TextField {...subject} label="Subject" type="search" placeholder="Course or person" maxLength={200} />
      <SelectField
        label="Action"
        value={filter.action ?? ""}
        onChange={({ target }) => change({ action: target.value })}
        className="max-lg:col-span-2"
      >
        <option value="">Any ({counts.reduce((sum, { count }) => sum + count, 0)})</option>
        {AUDIT_ACTIONS.map((action) => (
          <option key={action} value={action}>
            {actionLabel(action)} ({countOf(action)})
          </option>
        ))}
      </SelectField>
      <DayField name="from" label="From" />
      <DayField name="to" label="To" />
    </search>
  );
}

/** Half a date filters nothing, so it is not left standing as if it did. */
function DayField({ name, label }: { name: string; label: string }) {
  const field = useAddressField(name);
  return (
    <TextField
      {...field}
      label={label}
      type="date"
      onBlur={({ target }) => {
        if (startOf(target.value)) return;
        target.value = "";
        field.onChange({ target });
      }}
    />
  );
}
