import { type ReactNode, useId } from "react";

interface RadioListProps<Value> {
  legend: ReactNode;
  choices: readonly { value: Value; label: string; meaning: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few choices, each with what it means. */
export function RadioList<Value>({ legend, choices, value, onChange }: RadioListProps<Value>) {
  const group = useId();
  return (
    <fieldset>
      <legend className="wrap-anywhere mb-1.5 font-medium">{legend}</legend>
      <div className="divide-y overflow-hidden rounded-lg border border-line-strong">
        {choices.map((choice) => (
          <label
            key={choice.label}
            className="flex cursor-pointer gap-2.5 px-3 py-2 has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className="mt-0.5 size-4 shrink-0"
            />
            <span>
              <span className="font-medium">{choice.label}</span>
              <span className="block text-muted text-xs">{choice.meaning}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
