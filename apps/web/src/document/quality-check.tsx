import { Check, Minus } from "lucide-react";
import { capitalise } from "@/format/words.ts";
import { scoreTone } from "@/report/lesson-scores.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Meter } from "@/ui/meter.tsx";
import type { OpenDocument } from "./open-document.ts";

const PARTS = ["goal", "position", "steps"] as const;

export function QualityCheck({
  check,
  advisory,
}: {
  check: NonNullable<OpenDocument["check"]>;
  advisory: boolean;
}) {
  const { score, passed, parts, criteria, findings } = check;
  const tone = scoreTone(passed, advisory);
  const shortfall = advisory ? "Advice only" : "Worth a look";
  return (
    <section aria-label="Quality check" className="card space-y-4 p-4">
      <div>
        <div className="flex items-center justify-between">
          <h3 className="font-semibold">Quality check</h3>
          <Badge tone={tone}>{passed ? "Passed" : shortfall}</Badge>
        </div>
        <p className="my-1.5 text-muted">
          <span className="font-semibold font-serif text-3xl text-ink">{score}</span> of 100
        </p>
        <Meter value={score} max={100} tone={tone} />
        {advisory && (
          <p className="mt-2 text-muted text-xs">
            A person wrote this, so the check only advises. It is never rewritten unless you ask.
          </p>
        )}
      </div>
      <ul className="flex gap-4 text-[13px]">
        {PARTS.map((part) => (
          <li key={part} className="flex items-center gap-1">
            {parts[part] ? (
              <Check role="img" aria-label="Has" className="size-3.5 text-good" />
            ) : (
              <Minus role="img" aria-label="Lacks" className="size-3.5 text-warn" />
            )}
            <span className={parts[part] ? undefined : "text-muted"}>{capitalise(part)}</span>
          </li>
        ))}
      </ul>
      <dl className="space-y-1 border-t pt-3 text-[13px]">
        {criteria.map(({ name, points, outOf }) => (
          <div key={name} className="flex justify-between">
            <dt>{capitalise(name)}</dt>
            <dd className="text-muted tabular-nums">
              <span className={points < outOf ? "font-medium text-warn" : "text-ink"}>{points}</span> /{" "}
              {outOf}
            </dd>
          </div>
        ))}
      </dl>
      {findings.length > 0 && (
        <div className="border-t pt-3">
          <h4 className="font-medium text-[13px]">To make it stronger</h4>
          <ul className="mt-1.5 list-disc space-y-1.5 pl-4 text-[13px] text-muted">
            {findings.map((finding) => (
              <li key={finding}>{finding}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
