import { LIMITS } from "@dogear/course";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { answerEntrance } from "./access/answer-entrance.ts";
import { thisDashboard } from "./dashboard.ts";
import { logIfUnexpected } from "./explain-error.ts";
import { refusalOf } from "./guard-request.ts";
import { appRouter } from "./router.ts";

/** A whole course, and room for the form around it. */
const LARGEST_BODY_BYTES = LIMITS.folderBytes * 1.1;

export const handleEntrance = (request: Request) => answerEntrance(thisDashboard(), request);

export async function handleRequest(request: Request): Promise<Response> {
  const { settings, services } = thisDashboard();
  const refusal = refusalOf(request.headers, settings);
  if (refusal) return new Response(refusal, { status: 403 });
  if (Number(request.headers.get("content-length")) > LARGEST_BODY_BYTES) {
    return new Response("The upload is larger than a course may be.", { status: 413 });
  }

  const context = {
    ...services,
    actor: "the dashboard",
    role: "admin",
    person: { id: "", email: "", name: "" },
    watchAccess: (signal: AbortSignal) => signal,
  } as const;
  return fetchRequestHandler({
    endpoint: "/api/trpc",
    req: request,
    router: appRouter,
    allowMethodOverride: true,
    createContext: () => context,
    onError: logIfUnexpected,
  });
}
