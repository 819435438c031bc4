import { capitalise } from "@/format/words.ts";
import { Disclosure } from "@/ui/disclosure.tsx";
import { SelectField, TextField } from "@/ui/fields.tsx";
import type { Survey, TuningForm, TuningNumber, TuningProblems } from "./connection-form.ts";

interface TuningFieldsProps {
  form: TuningForm;
  problems: TuningProblems;
  /** What holds where a field is left empty. */
  survey: Survey | undefined;
  onChange(change: Partial<TuningForm>): void;
}

const FOLDED = ["cacheRead", "cacheWrite", "contextTokens", "outputTokens"] as const;

export function TuningFields({ form, problems, survey, onChange }: TuningFieldsProps) {
  const rates = survey?.model.rates;
  const efforts = [...new Set([...(survey?.efforts ?? []), ...(form.effort ? [form.effort] : [])])];
  const typed = (name: TuningNumber, otherwise: number | string | undefined) => ({
    value: form[name],
    problem: problems[name],
    placeholder: otherwise?.toLocaleString("en", { maximumFractionDigits: 6 }) ?? (survey && "Not known"),
    inputMode: "decimal" as const,
    autoComplete: "off",
    onChange: ({ target }: { target: HTMLInputElement }) => onChange({ [name]: target.value }),
  });
  const cached = (name: "cacheRead" | "cacheWrite") => typed(name, form.input.trim() || rates?.[name]);
  return (
    <>
      <div className="grid grid-cols-2 gap-x-4 gap-y-1.5">
        <TextField {...typed("input", rates?.input)} label="Price of input" />
        <TextField {...typed("output", rates?.output)} label="Price of output" />
        <p className="col-span-2 text-muted text-xs">
          In dollars per million tokens. {survey && describeEmptyPrice(survey)}
        </p>
      </div>
      {efforts.length > 0 && (
        <SelectField
          label="Effort"
          hint="How hard it thinks before it writes. More takes longer and costs more."
          value={form.effort ?? ""}
          onChange={({ target }) => onChange({ effort: efforts.find((effort) => effort === target.value) })}
        >
          <option value="">The model's own default</option>
          {efforts.map((effort) => (
            <option key={effort} value={effort}>
              {effort === "xhigh" ? "Extra high" : capitalise(effort)}
            </option>
          ))}
        </SelectField>
      )}
      <Disclosure summary="Limits and cache prices" open={FOLDED.some((name) => form[name]) || undefined}>
        <div className="grid grid-cols-2 gap-4">
          <TextField
            {...typed("contextTokens", survey?.contextTokens)}
            label="Context limit"
            hint="Tokens of a prompt and its reply together. The lower of yours and the server's holds."
          />
          <TextField
            {...typed("outputTokens", survey?.outputTokens)}
            label="Output limit"
            hint="Tokens of one reply."
          />
          <TextField {...cached("cacheRead")} label="Price of a cache read" />
          <TextField {...cached("cacheWrite")} label="Price of a cache write" />
        </div>
      </Disclosure>
    </>
  );
}

function describeEmptyPrice({ local, server, model }: Survey): string {
  if (local) return `It runs on your own ${server ?? "server"}, so it is free unless you set a price.`;
  if (model.rates) return "Leave them empty for the list price, which is shown.";
  return "Dogear knows no price for this model. Without one, no budget can be kept.";
}
