import { useInfiniteQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { Endpoint } from "@/api/types.ts";
import { LIVE } from "@/live/connection-status.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { DeliveryRow } from "./delivery-row.tsx";

const NOTHING = {
  all: "Nothing has been sent here in the last 30 days. Send a test to try it.",
  pending: "No delivery is pending.",
  failed: "No delivery has been given up.",
};

export function DeliveryLog({
  endpoint,
  status,
}: {
  endpoint: Endpoint;
  status: "pending" | "failed" | undefined;
}) {
  const log = useInfiniteQuery(
    useTRPC().webhook.deliveries.infiniteQueryOptions(
      { endpointId: endpoint.id, status },
      { getNextPageParam: ({ next }) => next, refetchInterval: 2000, meta: LIVE },
    ),
  );
  const live = log.data?.pages.flatMap(({ deliveries }) => deliveries) ?? [];
  const { rows, pointerProps } = useSteadyRows(live, ({ messageId }) => messageId);

  if (!log.data)
    return log.error ? <ErrorNotice className="m-4" error={log.error} onRetry={log.refetch} /> : <Loading />;
  if (rows.length === 0)
    return <p className="border-t px-5 py-8 text-center text-muted">{NOTHING[status ?? "all"]}</p>;
  return (
    <>
      <ul aria-label="Deliveries" className="divide-y border-t" {...pointerProps}>
        {rows.map((delivery) => (
          <DeliveryRow key={delivery.messageId} delivery={delivery} enabled={endpoint.enabled} />
        ))}
      </ul>
      {log.hasNextPage && (
        <div className="border-t p-2 text-center">
          <Button
            size="small"
            variant="quiet"
            busy={log.isFetchingNextPage}
            onClick={() => log.fetchNextPage()}
          >
            Show older
          </Button>
        </div>
      )}
    </>
  );
}
