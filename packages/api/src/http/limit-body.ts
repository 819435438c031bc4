import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { mayActAs, type Role } from "../roles.ts";
import type { Inputs } from "../routers/app-router.ts";
import { isForm } from "../spool-form.ts";
import { LARGEST_BODY_BYTES } from "./route.ts";

type Path = { [Router in keyof Inputs]: `${Router}.${keyof Inputs[Router] & string}` }[keyof Inputs];

/** Room for the path of every file that a course may have. */
const EVERY_PATH = { json: LIMITS.files * 400 };

/** The procedures that take more than 1 MB, in bytes of JSON or of a form. None of them is for viewers. */
const LARGER: Partial<Record<string, { json?: number; form?: number }>> = {
  "course.savePublishing": { json: 3 * LIMITS.imageBytes },
  "document.addImage": { json: 1.5 * LIMITS.imageBytes },
  "document.saveOutline": { json: LIMITS.savedBytes },
  "document.saveQuiz": { json: LIMITS.savedBytes },
  "document.saveText": { json: LIMITS.savedBytes },
  "files.assign": EVERY_PATH,
  "files.upload": { form: LIMITS.uploadBytes },
  "material.choose": EVERY_PATH,
  "material.purge": EVERY_PATH,
  "material.readAgain": EVERY_PATH,
} satisfies Partial<Record<Path, unknown>>;

/** A batch has one body, which any of its calls may read, and so the largest of their limits. */
function mostBytesOf(request: Request, caller: Role): number {
  if (!mayActAs(caller, "editor")) return LARGEST_BODY_BYTES;
  const paths = new URL(request.url).pathname.slice("/api/trpc/".length).split(",");
  const kind = isForm(request) ? "form" : "json";
  return Math.max(LARGEST_BODY_BYTES, ...paths.map((path) => LARGER[path]?.[kind] ?? 0));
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
