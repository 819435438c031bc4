import type { EntranceRouter } from "@dogear/api";
import { createTRPCClient, httpLink } from "@trpc/client";

export const entrance = createTRPCClient<EntranceRouter>({
  links: [httpLink({ url: "/api/auth", methodOverride: "POST" })],
});

/** The pages for someone who is not signed in. */
export const ENTRANCE_PATHS = ["/sign-in", "/setup", "/invitation", "/reset", "/forgot", "/shared"];

// Each of these loads a new page, so that nothing read as one person is still in memory for the next.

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
