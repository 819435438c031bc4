import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { SelectField } from "@/ui/fields.tsx";

const BUILT_IN = ["demo", "environment"];

/** Where no model has been connected there is nothing to choose, and it renders nothing. */
export function ModelChoice({ value, onChange }: { value: string; onChange(name: string): void }) {
  const { data: choices } = useQuery(useTRPC().model.choices.queryOptions(undefined, { gcTime: 0 }));
  if (!choices || [value, ...choices.map(({ name }) => name)].every((name) => BUILT_IN.includes(name)))
    return null;
  return (
    <SelectField label="Write with" value={value} onChange={({ target }) => onChange(target.value)}>
      {!choices.some(({ name }) => name === value) && (
        <option value={value}>
          {value === "environment" ? "The model that it was started with" : `${value} (removed)`}
        </option>
      )}
      {choices.map(({ name, model, isDefault }) => (
        <option key={name} value={name}>
          {name} ({name === "demo" ? "simulated" : model}){isDefault && ", the default"}
        </option>
      ))}
    </SelectField>
  );
}
