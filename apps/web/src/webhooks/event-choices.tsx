import type { WebhookEvent } from "@/api/types.ts";
import { Checkbox } from "@/ui/fields.tsx";

const MEANINGS: Record<WebhookEvent, string> = {
  "checkpoint.created": "A lesson or another document was saved, or a stage was reached.",
  "run.waiting": "A run waits for a person, more budget, the provider or the end of a sleep.",
  "run.failed": "A run failed, and needs someone to resume it.",
  "run.completed": "Everything in a course's plan was written, or a workflow returned.",
};

export const ALL_EVENTS = Object.keys(MEANINGS) as WebhookEvent[];

export function EventChoices({
  chosen,
  onChange,
}: {
  chosen: WebhookEvent[];
  onChange(events: WebhookEvent[]): void;
}) {
  return (
    <fieldset className="space-y-2.5">
      <legend className="mb-1.5 font-medium">Events</legend>
      {ALL_EVENTS.map((event) => (
        <Checkbox
          key={event}
          label={<code className="text-[13px]">{event}</code>}
          hint={MEANINGS[event]}
          checked={chosen.includes(event)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, event] : chosen.filter((each) => each !== event))
          }
        />
      ))}
    </fieldset>
  );
}
