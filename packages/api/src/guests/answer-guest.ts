import { answerStranger } from "../access/answer-stranger.ts";
import type { Dashboard } from "../access/dashboard.ts";
import { guestRouter } from "./guest-router.ts";

/** Room for the longest comment on the longest passage, in any script. */
const LARGEST_BODY_BYTES = 131_072;

/** No cookie is read here, so a link shows a member of the team just what it shows a stranger. */
export function answerGuest(dashboard: Dashboard, request: Request): Promise<Response> {
  return answerStranger(dashboard, request, LARGEST_BODY_BYTES, {
    endpoint: "/api/shared",
    router: guestRouter,
    createContext: () => ({ db: dashboard.services.db }),
  });
}
