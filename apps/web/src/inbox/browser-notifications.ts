import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";
import { keptKey, readKept, writeKept } from "@/account/kept-in-browser.ts";
import type { Item } from "./use-inbox.ts";

/** Both are kept in the browser, for all its tabs, and for one person. */
const wantedKey = (personId: string) => keptKey(personId, "notify");
const toldKey = (personId: string) => keptKey(personId, "notified");

const TOLD_KEPT = 200;
/** Of a burst, the newest few say enough. */
const AT_ONCE = 3;

export type Notifying = "on" | "off" | "blocked" | "unavailable";

function notifying(personId: string): Notifying {
  if (!isSecureContext || !("Notification" in window)) return "unavailable";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && readKept(wantedKey(personId)) ? "on" : "off";
}

function onChange(changed: () => void): () => void {
  const stop = new AbortController();
  // A permission is changed in the browser's own settings, from which the person comes back to the page.
  for (const event of ["storage", "focus"]) addEventListener(event, changed, stop);
  return () => stop.abort();
}

export function useNotifying(personId: string): Notifying {
  return useSyncExternalStore(
    onChange,
    () => notifying(personId),
    () => "off",
  );
}

/** The browser is asked for its permission only here, when a person asks. */
export async function chooseNotifying(personId: string, wanted: boolean): Promise<void> {
  if (wanted && (await Notification.requestPermission()) === "granted") writeKept(wantedKey(personId), "yes");
  else writeKept(wantedKey(personId), undefined);
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

/** Shows each item that arrives, once however many tabs are open, and takes it down when it stops asking. */
export function useBrowserNotifications(
  personId: string,
  items: readonly Item[] | undefined,
  onOpen: (item: Item) => void,
) {
  const isOn = useNotifying(personId) === "on";
  const newest = useRef<string>(undefined);
  const shown = useRef(new Map<string, Notification>());
  const open = useEffectEvent(onOpen);

  useEffect(() => {
    if (!items) return;
    // What was there when the page opened is no news, and nor is an old item that moves up into the list.
    newest.current ??= items[0]?.createdAt ?? "";
    const since = newest.current;
    if (!isOn) {
      newest.current = items[0]?.createdAt ?? since;
      return;
    }
    for (const [id, notification] of shown.current) {
      if (items.some((item) => item.id === id)) continue;
      notification.close();
      shown.current.delete(id);
    }

    const told = readKept(toldKey(personId))?.split(" ") ?? [];
    const arrived = items.filter(({ id, createdAt }) => createdAt > since && !told.includes(id));
    if (arrived.length === 0) return;
    writeKept(toldKey(personId), [...arrived.map(({ id }) => id), ...told].slice(0, TOLD_KEPT).join(" "));
    for (const item of arrived.slice(0, AT_ONCE).reverse()) {
      const notification = show(item);
      if (!notification) return;
      shown.current.set(item.id, notification);
      notification.addEventListener("click", () => {
        window.focus();
        notification.close();
        open(item);
      });
    }
  }, [items, isOn, personId]);
}

/** A phone's browser grants the permission, and then refuses a page that has no service worker. */
function show({ id, headline, where, text }: Item): Notification | undefined {
  try {
    return new Notification(headline, { tag: id, body: [where, text].filter(Boolean).join("\n") });
  } catch {
    return undefined;
  }
}
