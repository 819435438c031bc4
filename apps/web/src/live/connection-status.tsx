"use client";

import { notifyManager, useQueryClient } from "@tanstack/react-query";
import { Unplug } from "lucide-react";
import { useCallback, useSyncExternalStore } from "react";
import { useAnyStreamLost } from "./use-stream.ts";

/** Marks a query that is polled, so that a person is told when what it shows has stopped being current. */
export const LIVE = { live: true };

/** It floats, so that its coming and going moves nothing. */
export function ConnectionStatus() {
  const cache = useQueryClient().getQueryCache();
  const streamLost = useAnyStreamLost();
  const pollLost = useSyncExternalStore(
    useCallback((changed: () => void) => cache.subscribe(notifyManager.batchCalls(changed)), [cache]),
    () =>
      cache
        .findAll({ type: "active" })
        .some(({ meta, state }) => meta?.live && state.status === "error" && state.data !== undefined),
    () => false,
  );
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center">
      {(streamLost || pollLost) && (
        <p className="flex items-center gap-2.5 rounded-xl bg-ink px-4 py-2.5 text-paper shadow-lg">
          <Unplug className="size-4 shrink-0" />
          Connection lost, so this page may be out of date. It catches up by itself.
        </p>
      )}
    </div>
  );
}
