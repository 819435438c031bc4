import type { Shape } from "@dogear/state/shape";
import { useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Checkbox, SelectField, TextArea, TextField } from "@/ui/fields.tsx";
import { type Field, fieldsOf, readForm, type Typed } from "./schema-fields.ts";

/** With no shape, it is one field that takes any JSON. */
const ANYTHING: Shape = { json: {}, optional: true };

/** `whole` is what to call a value that has no named parts. */
export function useSchemaForm(given: Shape | undefined, whole: string) {
  const shape = given ?? ANYTHING;
  const fields = useMemo(() => fieldsOf(shape, whole), [shape, whole]);
  const [typed, setTyped] = useState<Typed>({});
  const [tried, setTried] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { value, problems } = useMemo(() => readForm(shape, fields, typed), [shape, fields, typed]);
  const shown = (id: string) => tried && problems.get(id);

  return {
    fields: (
      <div ref={root} className="space-y-4 empty:hidden">
        {fields.map((field) => (
          <Control
            key={field.id}
            field={field}
            problem={shown(field.id)}
            value={typed[field.id] ?? ""}
            onChange={(text) => setTyped({ ...typed, [field.id]: text })}
          />
        ))}
        {shown("") && (
          <p role="alert" className="text-warn text-xs">
            {shown("")}
          </p>
        )}
      </div>
    ),
    /** Hands over the value if it fits. Otherwise it points out what does not, and goes to the first such field. */
    submit(onValue: (value: unknown) => void): void {
      flushSync(() => setTried(true));
      if (problems.size === 0) onValue(value);
      else root.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    },
    clear(): void {
      setTyped({});
      setTried(false);
    },
  };
}

interface ControlProps {
  field: Field;
  problem: string | false | undefined;
  value: string;
  onChange(text: string): void;
}

const HOW: Partial<Record<Field["kind"], string>> = { lines: "One on each line.", json: "As JSON." };

function Control({ field, problem, value, onChange }: ControlProps) {
  const { kind, label, description, choices, required, usual } = field;
  if (kind === "tick") {
    return (
      <Checkbox
        label={label}
        hint={problem || description}
        checked={value === "true"}
        onChange={({ target }) => onChange(String(target.checked))}
      />
    );
  }
  const ifEmpty = usual === undefined ? "Optional." : `If left empty: ${inWords(usual)}`;
  const hint = [description, HOW[kind], !required && ifEmpty].filter(Boolean).join(" ");
  const common = {
    ...{ label, hint, problem, value, "aria-required": required },
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (kind === "number") return <TextField {...common} autoComplete="off" />;
  if (kind === "choice") {
    return (
      <SelectField {...common}>
        <option value="">{required ? "Choose one…" : ""}</option>
        {choices.map((choice) => (
          <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
            {inWords(choice)}
          </option>
        ))}
      </SelectField>
    );
  }
  return (
    <TextArea
      {...common}
      dir="auto"
      rows={kind === "text" ? 1 : 3}
      spellCheck={kind !== "json"}
      className={
        kind === "text"
          ? "[&_textarea]:field-sizing-content"
          : kind === "json"
            ? "[&_textarea]:font-mono"
            : ""
      }
    />
  );
}

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "string" && value !== "" ? value : JSON.stringify(value);
}
