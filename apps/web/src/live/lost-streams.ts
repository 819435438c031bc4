import { useSyncExternalStore } from "react";

const lost = new Set<symbol>();
const watchers = new Set<() => void>();

export function setStreamLost(stream: symbol, isLost: boolean): void {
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
