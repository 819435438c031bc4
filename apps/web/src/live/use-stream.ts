import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { keepStreaming, type OpenStream } from "./keep-streaming.ts";

/** Follows a subscription, and tells the page while it is lost. `open` must be memoised: a new one starts anew. */
export function useStream<T>(open: OpenStream<T>, onUpdate: (update: T) => void) {
  const [queries, trpc] = [useQueryClient(), useTRPC()];
  const [error, setError] = useState<unknown>();
  const [tries, setTries] = useState(0);
  const take = useEffectEvent(onUpdate);
  // A stream also ends when its person's access does, and only a query can tell that from a bad connection.
  const checkAccess = useEffectEvent(() => void queries.invalidateQueries(trpc.me.pathFilter()));

  useEffect(() => {
    const stream = Symbol(tries);
    let begun = false;
    const stop = keepStreaming(open, {
      onData(update) {
        begun = true;
        setStreamLost(stream, false);
        setError(undefined);
        take(update);
      },
      onLost(cause) {
        setStreamLost(stream, !explainError(cause).notFound);
        setError(cause);
        if (begun) checkAccess();
        begun = false;
      },
    });
    return () => {
      stop();
      setStreamLost(stream, false);
    };
  }, [open, tries]);

  return { error, retry: () => setTries(tries + 1) };
}

const lost = new Set<symbol>();
const watchers = new Set<() => void>();

function setStreamLost(stream: symbol, isLost: boolean): void {
  if (lost.has(stream) === isLost) return;
  if (isLost) lost.add(stream);
  else lost.delete(stream);
  for (const changed of watchers) changed();
}

function subscribe(changed: () => void): () => void {
  watchers.add(changed);
  return () => watchers.delete(changed);
}

export function useAnyStreamLost(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => lost.size > 0,
    () => false,
  );
}
