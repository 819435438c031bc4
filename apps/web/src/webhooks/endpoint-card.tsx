import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { Endpoint } from "@/api/types.ts";
import { formatDateTime } from "@/format/time.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { DeliveryLog } from "./delivery-log.tsx";
import { EventsDialog, RemoveDialog, RenewDialog } from "./endpoint-dialogs.tsx";

const FILTERS = [
  { label: "All", status: undefined },
  { label: "Pending", status: "pending" },
  { label: "Given up", status: "failed" },
] as const;

const STANDINGS = {
  enabled: { label: "Enabled", tone: "good" },
  failing: { label: "Failing", tone: "danger" },
  disabled: { label: "Disabled", tone: "neutral" },
} as const;

/** `shown` is the filter of its log, or null while the log is another endpoint's. */
export function EndpointCard({ endpoint, shown }: { endpoint: Endpoint; shown: string | null }) {
  const { id, url, events, enabled, deliveries, failing } = endpoint;
  const api = useTRPC();
  const router = useRouter();
  const change = useMutation(api.webhook.change.mutationOptions());
  const test = useMutation(api.webhook.test.mutationOptions());
  const [Asking, setAsking] = useState<typeof EventsDialog>();

  const logPath = (status?: string) => `/admin/webhooks?log=${id}${status ? `&status=${status}` : ""}`;
  const filter = shown === null ? undefined : (FILTERS.find(({ status }) => status === shown) ?? FILTERS[0]);
  const { label, tone } = STANDINGS[enabled ? (failing ? "failing" : "enabled") : "disabled"];
  const total = deliveries.pending + deliveries.delivered + deliveries.failed;
  return (
    <li className="card">
      <div className="space-y-3 p-4 sm:px-5">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <h3 className="break-all font-semibold">{url}</h3>
            <p className="mt-0.5 text-muted">{events.join(", ")}</p>
          </div>
          <Badge tone={tone}>{label}</Badge>
        </div>
        {enabled && failing && (
          <Notice
            tone="danger"
            title={failing.tries === 1 ? "The last try failed" : `The last ${failing.tries} tries failed`}
          >
            <Sentence>{failing.error}</Sentence> Nothing has been accepted since{" "}
            {formatDateTime(failing.since)}.
          </Notice>
        )}
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Segments
            label={`Deliveries to ${url}`}
            segments={FILTERS.map((each) => ({
              label: each.label,
              href: logPath(each.status),
              current: each === filter,
              count: each.status ? deliveries[each.status] : total,
            }))}
          />
          <div className="flex flex-wrap gap-1">
            <Button
              size="small"
              busy={test.isPending}
              disabledBecause={!enabled && "Enable it first."}
              onClick={() =>
                test.mutate({ id }, { onSuccess: () => router.replace(logPath(), { scroll: false }) })
              }
            >
              <Send />
              Send a test
            </Button>
            <Button size="small" variant="quiet" onClick={() => setAsking(() => EventsDialog)}>
              Events
            </Button>
            <Button size="small" variant="quiet" onClick={() => setAsking(() => RenewDialog)}>
              New secret
            </Button>
            <Button
              size="small"
              variant="quiet"
              busy={change.isPending}
              onClick={() => change.mutate({ id, enabled: !enabled })}
            >
              {enabled ? "Disable" : "Enable"}
            </Button>
            <Button size="small" variant="quiet" onClick={() => setAsking(() => RemoveDialog)}>
              Remove
            </Button>
          </div>
        </div>
        <ErrorNotice error={change.error ?? test.error} />
      </div>
      {filter && <DeliveryLog key={filter.label} endpoint={endpoint} status={filter.status} />}
      {Asking && <Asking endpoint={endpoint} onClose={() => setAsking(undefined)} />}
    </li>
  );
}
