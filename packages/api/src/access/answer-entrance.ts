import { answerStranger } from "./answer-stranger.ts";
import type { Dashboard } from "./dashboard.ts";
import { entranceRouter } from "./entrance-router.ts";

const LARGEST_BODY_BYTES = 16_384;

export function answerEntrance(dashboard: Dashboard, request: Request): Promise<Response> {
  const { headers } = request;
  return answerStranger(dashboard, request, LARGEST_BODY_BYTES, {
    endpoint: "/api/auth",
    router: entranceRouter,
    createContext: ({ resHeaders }) => ({
      dashboard,
      headers,
      // Dogear's own server overwrites this header on every request, so a client cannot choose it.
      peer: headers.get("x-dogear-peer") ?? "unknown",
      setCookies(lines) {
        for (const line of lines) resHeaders.append("set-cookie", line);
      },
    }),
  });
}
