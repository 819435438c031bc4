import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { Disclosure } from "@/ui/disclosure.tsx";
import { Checkbox, SelectField, TextField } from "@/ui/fields.tsx";
import type { scopeOf } from "./describe-plan.ts";
import type { OptionProblems, OptionsForm } from "./options-form.ts";

interface PlanOptionsProps {
  form: OptionsForm;
  problems: OptionProblems;
  /** A limit is what the person came to change, so it is not folded away. */
  budgetFirst: boolean;
  /** Only the options that bear on it are offered. */
  scope: ReturnType<typeof scopeOf>;
  onChange(change: Partial<OptionsForm>): void;
}

export function PlanOptions({ form, problems, budgetFirst, scope, onChange }: PlanOptionsProps) {
  const typed = (
    name: Exclude<keyof OptionsForm, "unlimited" | "onlyLessons" | "blueprint" | "factCheck" | "review">,
  ) => ({
    value: form[name],
    problem: problems[name],
    autoComplete: "off",
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ [name]: target.value }),
  });
  const hasBudget = form.budget.trim() !== "";
  const budget = (
    <div className="col-span-2 space-y-3">
      <TextField
        {...typed("budget")}
        label="Budget in dollars"
        inputMode="decimal"
        placeholder="No budget"
        hint="For the whole run, with what it has already spent. It waits rather than pass this."
      />
      <Checkbox
        label="No limit"
        hint={hasBudget ? "Empty the budget first." : "Go on past the top of the price without asking."}
        disabled={hasBudget}
        checked={form.unlimited && !hasBudget}
        onChange={({ target }) => onChange({ unlimited: target.checked })}
      />
    </div>
  );
  if (scope !== "course" && scope !== "trial")
    return budgetFirst ? budget : <Disclosure summary="Options">{budget}</Disclosure>;
  return (
    <>
      {budgetFirst && budget}
      <Disclosure summary="Options">
        <div className="grid grid-cols-2 gap-4">
          {!budgetFirst && budget}
          <TextField
            {...typed("revisions")}
            label="Rewrites"
            inputMode="numeric"
            hint="Of a lesson that fails its quality check."
          />
          <TextField
            {...typed("concurrency")}
            label="Calls at once"
            inputMode="numeric"
            hint="More is faster, at the same price."
          />
          {(scope === "course" || form.onlyLessons) && (
            <Checkbox
              label="Lessons only"
              hint="Draw no blueprint, and leave the rest of the course and the fact check for later."
              className="col-span-2"
              checked={form.onlyLessons}
              onChange={({ target }) => onChange({ onlyLessons: target.checked })}
            />
          )}
          <Checkbox
            label="Draw a blueprint"
            hint="Settle the terms, the running example and what each lesson owns, so that the lessons fit together."
            className="col-span-2"
            disabled={form.onlyLessons}
            checked={form.blueprint && !form.onlyLessons}
            onChange={({ target }) => onChange({ blueprint: target.checked })}
          />
          {scope === "course" && (
            <Checkbox
              label="Fact check"
              hint="Hold each lesson that is written against the sources and the other lessons. What it finds goes in the Report."
              className="col-span-2"
              disabled={form.onlyLessons}
              checked={form.factCheck && !form.onlyLessons}
              onChange={({ target }) => onChange({ factCheck: target.checked })}
            />
          )}
          <Checkbox
            label="Review panel"
            hint="Students played by the model question each lesson that is written, and the author revises it. Finished lessons are left alone."
            className="col-span-2"
            checked={form.review}
            onChange={({ target }) => onChange({ review: target.checked })}
          />
          {form.review && (
            <>
              <TextField
                {...typed("reviewStudents")}
                label="Students"
                inputMode="numeric"
                hint="Drawn from the brief's audience."
              />
              <TextField
                {...typed("reviewRounds")}
                label="Questions each"
                inputMode="numeric"
                hint="The author answers every one."
              />
            </>
          )}
        </div>
      </Disclosure>
    </>
  );
}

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
