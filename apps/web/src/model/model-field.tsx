import { useState } from "react";
import { SelectField, TextField } from "@/ui/fields.tsx";

interface ModelFieldProps {
  /** Undefined if the server gave no list. */
  listed: readonly { name: string; label: string }[] | undefined;
  value: string;
  onChange(model: string): void;
}

/** No model's name holds a line break. */
const ANOTHER = "\n";

export function ModelField({ listed, value, onChange }: ModelFieldProps) {
  const [typing, setTyping] = useState(false);
  if (typing || !listed?.length) {
    return (
      <TextField
        label="Model"
        autoComplete="off"
        spellCheck={false}
        autoFocus={typing}
        hint={`${listed?.length === 0 ? "The server lists no models yet. " : ""}Type its name, as the server spells it.`}
        defaultValue={value}
        onBlur={({ target }) => onChange(target.value.trim())}
      />
    );
  }
  return (
    <SelectField
      label="Model"
      value={value}
      onChange={({ target }) => (target.value === ANOTHER ? setTyping(true) : onChange(target.value))}
    >
      {!listed.some(({ name }) => name === value) && <option value={value}>{value || "Choose one…"}</option>}
      {listed.map(({ name, label }) => (
        <option key={name} value={name}>
          {label === name ? name : `${label} (${name})`}
        </option>
      ))}
      <option value={ANOTHER}>One that is not listed…</option>
    </SelectField>
  );
}
