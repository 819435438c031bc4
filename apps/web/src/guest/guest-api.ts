import type { GuestRouter } from "@dogear/api";
import { createTRPCClient, httpLink } from "@trpc/client";

export const guestApi = createTRPCClient<GuestRouter>({
  links: [httpLink({ url: "/api/shared", methodOverride: "POST" })],
});

export type GuestThread = Awaited<ReturnType<typeof guestApi.threads.query>>[number];
export type GuestAnchor = Parameters<typeof guestApi.comment.mutate>[0]["anchor"];

/** A guest has no stream, so their page asks this often whether its link still works, and for new replies. */
export const ASK_EVERY_MS = 5000;
