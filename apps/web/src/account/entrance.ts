import type { EntranceRouter } from "@dogear/api";
import { createTRPCClient, httpLink } from "@trpc/client";
import { useSyncExternalStore } from "react";
import { forgetKept } from "./kept-in-browser.ts";

export const entrance = createTRPCClient<EntranceRouter>({
  links: [httpLink({ url: "/api/auth", methodOverride: "POST" })],
});

/** The pages for someone who is not signed in. */
export const ENTRANCE_PATHS = ["/sign-in", "/setup", "/invitation", "/reset", "/forgot", "/shared"];

// Each of these loads a new page, so that nothing read as one person is still in memory for the next.

let signingOut = false;

/** Requests are refused from the moment that the session ends, and must not begin a second navigation. */
export const isSigningOut = () => signingOut;

export async function signOut(personId: string): Promise<void> {
  const end = () => {
    signingOut = false;
  };
  signingOut = true;
  await entrance.signOut.mutate().catch((error) => {
    end();
    throw error;
  });
  forgetKept(personId);
  // Back may bring this page out of the browser's cache, and it must then find that nobody is signed in.
  window.addEventListener("pagehide", end, { once: true });
  location.assign("/sign-in");
}

export function goToSignIn(): void {
  const here = location.pathname + location.search + location.hash;
  location.replace(here === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(here)}`);
}

/** Anyone can write `next`, so it counts only if the browser itself resolves it to this site. */
export function goInside(): void {
  const next = new URLSearchParams(location.search).get("next") ?? "/";
  const home = `${location.origin}/`;
  const wanted = URL.canParse(next, home) ? new URL(next, home).href : home;
  location.replace(wanted.startsWith(home) ? wanted : home);
}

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
