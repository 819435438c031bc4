import { badInput } from "@dogear/errors";
import { megabytes } from "@dogear/formats/limits";
import type { AnyProcedure } from "@trpc/server";
import { mayActAs, type Role } from "../roles.ts";
import { appRouter } from "../routers/app-router.ts";
import { isForm } from "../spool-form.ts";
import type { Rules } from "../trpc.ts";
import { LARGEST_BODY_BYTES } from "./route.ts";

/** tRPC's type has the routers nested, but it keeps each procedure under its whole path. */
const RULES = new Map(
  Object.entries(appRouter._def.procedures as unknown as Record<string, AnyProcedure>).map(
    ([path, { _def }]) => [path, _def.meta as Rules],
  ),
);

/** A batch has one body, which any of its calls may read. So only those that the caller may make can raise its limit. */
function mostBytesOf(request: Request, caller: Role): number {
  const paths = new URL(request.url).pathname.slice("/api/trpc/".length).split(",");
  const limits = paths.map((path) => {
    const { role, jsonBytes = 0, formBytes = 0 } = RULES.get(path) ?? {};
    if (!role || !mayActAs(caller, role)) return 0;
    return isForm(request) ? formBytes : jsonBytes;
  });
  return Math.max(LARGEST_BODY_BYTES, ...limits);
}

/** The same request, whose body fails to be read once it is longer than its procedure needs, or says that it will be. */
export function limitBody(request: Request, caller: Role): Request {
  const { url, method, headers, signal, body } = request;
  if (!body) return request;
  const mostBytes = mostBytesOf(request, caller);
  const claimed = Number(headers.get("content-length"));
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > mostBytes || claimed > mostBytes) {
        const hint = `Send at most ${megabytes(mostBytes)} at once.`;
        stream.error(badInput("too-large", "That is too large to send, so nothing was changed.", hint));
      } else stream.enqueue(chunk);
    },
  });
  // Cancelling would close the connection, and its sender would never hear why.
  const limited = { body: body.pipeThrough(counter, { preventCancel: true }), duplex: "half" as const };
  return new Request(url, { method, headers, signal, ...limited });
}
