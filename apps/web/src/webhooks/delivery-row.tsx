import { useMutation } from "@tanstack/react-query";
import { ChevronRight, RotateCw } from "lucide-react";
import { z } from "zod";
import { useTRPC } from "@/api/client.tsx";
import type { Delivery } from "@/api/types.ts";
import { formatClock, formatDateTime, formatSeconds } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { Countdown, TimeAgo } from "@/ui/time.tsx";

const STATUSES = {
  pending: { label: "Pending", tone: "accent" },
  retrying: { label: "Retrying", tone: "warn" },
  delivered: { label: "Delivered", tone: "good" },
  failed: { label: "Given up", tone: "danger" },
} as const;

const subjectSchema = z.object({
  data: z.object({
    workspace: z.object({ title: z.string() }).optional(),
    checkpoint: z.object({ label: z.string() }).nullish(),
  }),
});

export function DeliveryRow({ delivery, enabled }: { delivery: Delivery; enabled: boolean }) {
  const { messageId, event, status, tries, createdAt } = delivery;
  const redeliver = useMutation(useTRPC().webhook.redeliver.mutationOptions());
  const { label, tone } =
    STATUSES[status === "pending" && tries.some(({ error }) => error) ? "retrying" : status];
  const body: unknown = JSON.parse(delivery.payload);
  const { workspace, checkpoint } = subjectSchema.parse(body).data;
  return (
    <li>
      <details className="group">
        <summary className="grid list-none grid-cols-[1rem_minmax(0,1fr)_auto] items-center gap-x-3 px-4 py-2.5 -outline-offset-2 hover:bg-sunken/50 sm:grid-cols-[1rem_9rem_minmax(0,1fr)_auto_5.5rem_5rem] sm:px-5 [&::-webkit-details-marker]:hidden">
          <ChevronRight className="size-4 text-muted group-open:rotate-90" />
          <span className="font-medium">{event}</span>
          <span className="truncate text-muted max-sm:col-span-2 max-sm:col-start-2">
            {[workspace?.title, checkpoint?.label.replaceAll("_", " ")].filter(Boolean).join(" · ")}
          </span>
          <span className="text-muted text-xs max-sm:col-start-2">
            <Progress delivery={delivery} enabled={enabled} />
          </span>
          <span className="flex justify-end max-sm:col-start-3 max-sm:row-start-1">
            <Badge tone={tone}>{label}</Badge>
          </span>
          <span className="text-right text-muted text-xs">
            <TimeAgo at={createdAt} />
          </span>
        </summary>
        <div className="grid gap-4 px-4 pt-2 pb-4 sm:pr-5 sm:pl-12 md:grid-cols-2">
          <div className="min-w-0 space-y-3">
            <ol aria-label="Tries" className="space-y-2 empty:hidden">
              {tries.map((each) => (
                <TryLine
                  key={each.number}
                  {...each}
                  inFlight={status === "pending" && each === tries.at(-1)}
                />
              ))}
            </ol>
            <Button
              size="small"
              busy={redeliver.isPending}
              disabledBecause={!enabled && "Enable the endpoint first."}
              onClick={() => redeliver.mutate({ messageId })}
            >
              <RotateCw />
              {status === "pending" ? "Try now" : "Redeliver"}
            </Button>
            <ErrorNotice error={redeliver.error} />
          </div>
          <pre className="min-w-0 self-start whitespace-pre-wrap rounded-lg bg-sunken p-3 text-xs">
            {`webhook-id: ${messageId}\n\n${JSON.stringify(body, null, 2)}`}
          </pre>
        </div>
      </details>
    </li>
  );
}

function Progress({ delivery: { dueAt, tries }, enabled }: { delivery: Delivery; enabled: boolean }) {
  const last = tries.at(-1);
  if (!dueAt) return count(tries.length, "try", "tries");
  if (!enabled) return "Waits until enabled";
  if (!last) return "Waits for a worker";
  if (last.durationMs === null) return `Try ${last.number} under way`;
  return (
    <>
      Try {last.number + 1} <Countdown to={dueAt} />
    </>
  );
}

function TryLine({
  number,
  startedAt,
  durationMs,
  httpStatus,
  error,
  inFlight,
}: Delivery["tries"][number] & { inFlight: boolean }) {
  const unended = inFlight ? "No answer yet." : "Its worker was lost before it recorded an answer.";
  return (
    <li>
      <p className="tabular-nums">
        <span className="font-medium">
          Try {number}
          {httpStatus !== null && `: HTTP ${httpStatus}`}
        </span>{" "}
        <span className="ml-1 text-muted text-xs">
          <time dateTime={startedAt} title={formatDateTime(startedAt)}>
            {formatClock(startedAt)}
          </time>
          {durationMs !== null && `, took ${formatSeconds(durationMs / 1000)}`}
        </span>
      </p>
      <p className={error ? "text-danger" : "text-muted"}>
        <Sentence>{error ?? (durationMs === null ? unended : "Accepted.")}</Sentence>
      </p>
    </li>
  );
}
