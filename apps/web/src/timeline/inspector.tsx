import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { documentPath, pathOf } from "@/course/paths.ts";
import { useWorkspace } from "@/course/use-course.ts";
import { formatDay, formatSeconds } from "@/format/time.ts";
import { formatMoney } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { classes, TONES } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { clockOf } from "./bars.tsx";
import { CallDetail } from "./call-detail.tsx";
import { Facts, StoredText } from "./facts.tsx";
import { OUTCOMES, priceOf } from "./looks.ts";
import { ancestorsOf } from "./rows.ts";
import { isGroup, type Node } from "./tree.ts";

interface InspectorProps {
  slug: string;
  node: Node;
  onSelect(id: string | undefined): void;
}

export function Inspector({ slug, node, onSelect }: InspectorProps) {
  const [tab, setTab] = useState("Output");
  const workspace = useWorkspace();
  const { kind, entry, documentId } = node;
  const ancestors = ancestorsOf(node);
  // An attempt is shown among the other attempts at the same thing.
  const subject = kind === "attempt" ? (ancestors.find((each) => !isGroup(each)) ?? node) : node;
  const last = node.attempts.at(-1);
  // A try that charges nothing and succeeds leaves no attempt, only its step.
  const endedPlainly = kind === "step" && entry?.type === "step" && last?.outcome !== "succeeded";
  const attempt = isGroup(node) || endedPlainly ? undefined : last;
  const when = `${clockOf(node.start)}, ${formatDay(new Date(node.start).toISOString())}`;
  const { usd, simulated } = priceOf(node.attempts);
  return (
    <div className="space-y-3.5 p-4">
      <header className="flex items-start justify-between gap-2">
        <div className="min-w-0">
          <h2 dir="auto" className="font-semibold font-serif text-lg leading-snug">
            {subject.label}
          </h2>
          {subject.kind === "document" && documentId && (
            <Link href={documentPath(slug, documentId)} dir="auto" className="link text-[13px]">
              {subject.note || "Open it"}
            </Link>
          )}
        </div>
        <Button
          variant="quiet"
          size="icon"
          aria-label="Close"
          className="-mt-1 -mr-2"
          onClick={() => onSelect(undefined)}
        >
          <X />
        </Button>
      </header>

      {attempt && subject.attempts.length > 1 && (
        <fieldset className="flex flex-wrap items-center gap-1 text-[13px]">
          <legend className="float-left w-22 text-muted">Calls</legend>
          {subject.attempts.map(({ id, outcome, label }, index) => (
            <button
              key={id}
              type="button"
              aria-label={`Call ${index + 1}: ${OUTCOMES[outcome].label}`}
              aria-pressed={id === attempt.id}
              title={`${label}: ${OUTCOMES[outcome].label}`}
              onClick={() => onSelect(id)}
              className={classes(
                "size-6.5 rounded-md font-semibold text-xs tabular-nums ring-current aria-pressed:ring-[1.5px]",
                TONES[OUTCOMES[outcome].tone].soft,
                TONES[OUTCOMES[outcome].tone].text,
              )}
            >
              {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      {attempt && <CallDetail slug={slug} attempt={attempt} tab={tab} onTab={setTab} />}

      {isGroup(node) && (
        <Facts>
          {{
            Began: when,
            Lasted: formatSeconds((node.end - node.start) / 1000),
            Calls: node.attempts.length.toLocaleString("en"),
            Price: node.attempts.length > 0 && formatMoney(usd, simulated),
          }}
        </Facts>
      )}
      {entry?.type === "event" && (
        <Facts>
          {{ Who: entry.actor, When: when, Why: entry.reason && <Sentence>{entry.reason}</Sentence> }}
        </Facts>
      )}
      {entry?.type === "checkpoint" && (
        <>
          <Facts>
            {{ Checkpoint: String(entry.number), After: entry.ofDocument && node.parent?.label, When: when }}
          </Facts>
          <p className="text-[13px] text-muted">
            A point to go back to, from the{" "}
            <Link href={pathOf(workspace, "checkpoints")} className="link text-ink">
              list of checkpoints
            </Link>
            .
          </p>
        </>
      )}
      {entry?.type === "step" && !attempt && (
        <>
          <Facts>
            {{
              Began: when,
              Took: formatSeconds((entry.end - entry.start) / 1000),
              Price: usd === 0 ? "Free: no model was asked" : formatMoney(usd, simulated),
            }}
          </Facts>
          <StepOutput slug={slug} position={entry.position} />
        </>
      )}
    </div>
  );
}

function StepOutput(step: { slug: string; position: number }) {
  const { data, error, refetch } = useQuery(useTRPC().timeline.step.queryOptions(step));
  return data ? <StoredText shown={data} /> : <ErrorNotice error={error} onRetry={refetch} />;
}
