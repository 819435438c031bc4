import { Check, X } from "lucide-react";
import type { KeyboardEvent } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import type { Suggestion } from "@/api/types.ts";
import { ChangedBlock } from "@/diff/text-diff.tsx";
import { Badge } from "@/ui/badge.tsx";
import { classes } from "@/ui/classes.ts";

export type Choice = "accept" | "refuse";

interface ChangeRowProps {
  change: Suggestion["changes"][number];
  index: number;
  choice: Choice | undefined;
  onChoose(choice: Choice): void;
  onKeyDown(event: KeyboardEvent): void;
}

const CHOICES = [
  { choice: "accept", label: "Accept", Icon: Check },
  { choice: "refuse", label: "Refuse", Icon: X },
] as const;

export function ChangeRow({ change, index, choice: chosen, onChoose, onKeyDown }: ChangeRowProps) {
  const { before, after, heading, above, line } = change;
  const name = `change ${index + 1}`;
  const onlySpace = before.trim() === after.trim();
  return (
    <li
      className={classes(
        "@container overflow-hidden rounded-lg border",
        chosen === "accept" && line !== undefined && "border-good",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 border-b bg-paper px-3 py-2">
        <p className="min-w-0 flex-1 basis-32 truncate max-sm:basis-full text-[13px]">
          <span className="font-medium">Change {index + 1}</span>
          {heading && (
            <span className="text-muted">
              {" "}
              · <bdi>{heading}</bdi>
            </span>
          )}
        </p>
        {line === undefined ? (
          <Badge tone="warn">These lines have been edited since</Badge>
        ) : (
          CHOICES.map(({ choice, label, Icon }) => (
            <EditorButton
              key={choice}
              size="small"
              variant={chosen === choice ? "primary" : "secondary"}
              aria-label={`${label} ${name}`}
              aria-pressed={chosen === choice}
              aria-keyshortcuts={label[0]}
              data-stop={choice === "accept" || undefined}
              onClick={() => onChoose(choice)}
              onKeyDown={onKeyDown}
            >
              <Icon /> {label}
            </EditorButton>
          ))
        )}
      </div>
      <div className="wrap-anywhere text-[13px] leading-relaxed">
        {before.trim() === "" && above && (
          <p dir="auto" className="truncate py-1 pr-3 pl-8 text-muted">
            After: {above}
          </p>
        )}
        {onlySpace ? (
          <p className="py-1 pr-3 pl-8 text-muted">Only spaces or blank lines change.</p>
        ) : (
          <ChangedBlock block={{ before, after }} beforeName="Now" afterName="Suggested" />
        )}
      </div>
    </li>
  );
}
