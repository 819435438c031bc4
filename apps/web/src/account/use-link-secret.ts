import { useSyncExternalStore } from "react";

function onHashChange(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

/** What follows the # of a link. Only the browser has it, so it is undefined on the server. */
export function useLinkSecret(): string | undefined {
  return useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1, 200),
    () => undefined,
  );
}
