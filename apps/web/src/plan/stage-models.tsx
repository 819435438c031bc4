import { MODEL_STAGES, type ModelStage } from "@dogear/course/stages";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { Quote } from "@/api/types.ts";
import { Disclosure } from "@/ui/disclosure.tsx";
import { SelectField } from "@/ui/fields.tsx";
import { modelStagesOf } from "./describe-plan.ts";

/** A choice's name for each stage, or null for the course's own model. */
export type StageChoices = Partial<Record<ModelStage, string | null>>;

interface StageModelsProps {
  quote: Quote;
  chosen: StageChoices;
  onChange(chosen: StageChoices): void;
}

/** With fewer than two real models there is nothing to choose, and it renders nothing. */
export function StageModels({ quote, chosen, onChange }: StageModelsProps) {
  const { data: choices } = useQuery(useTRPC().model.stageChoices.queryOptions(undefined, { gcTime: 0 }));
  // An obstacle may be the model of any stage, and this is the only place to change it.
  const used = modelStagesOf(quote);
  const stages = MODEL_STAGES.filter(
    (stage) =>
      used.includes(stage) ||
      stage.key in chosen ||
      (quote.obstacle && quote.stageModels.some((own) => own.stage === stage.key)),
  );
  const hasOwn = quote.stageModels.length > 0 || Object.keys(chosen).length > 0;
  if (!choices || (!hasOwn && (quote.model.simulated || choices.length < 2))) return null;
  return (
    <Disclosure summary="A model for each stage">
      <div className="grid gap-4 sm:grid-cols-2">
        {stages.map(({ key, label }) => {
          const kept = quote.stageModels.find(({ stage }) => stage === key)?.choice;
          const value = (chosen[key] === undefined ? kept : chosen[key]) ?? "";
          return (
            <SelectField
              key={key}
              label={label}
              value={value}
              onChange={({ target }) => onChange({ ...chosen, [key]: target.value || null })}
            >
              <option value="">The course's model</option>
              {value && !choices.some(({ name }) => name === value) && <option value={value}>{value}</option>}
              {choices.map(({ name, model }) => (
                <option key={name} value={name}>
                  {name === model ? name : `${name} (${model})`}
                </option>
              ))}
            </SelectField>
          );
        })}
      </div>
    </Disclosure>
  );
}
