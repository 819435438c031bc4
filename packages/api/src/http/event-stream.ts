import type { CourseUpdate, CourseView } from "@dogear/course";
import { applyChange } from "@dogear/course/course-change";

/** Often enough that no proxy takes a quiet course for a dead connection. */
const PING_EVERY_MS = 15_000;

const AT_WORK = ["queued", "running", "interrupted"];

/** A course's updates as server-sent events, each `data` one line of JSON. */
export function eventStream(
  updates: AsyncIterable<CourseUpdate>,
  { until }: { until?: "stopped" | undefined },
  explain: (error: unknown) => unknown,
): Response {
  const { readable, writable } = new TransformStream<string, string>();
  const writer = writable.getWriter();
  const send = (event: string, data: unknown) =>
    writer.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  const gone = () => {};
  const pings = setInterval(() => writer.write(": ping\n\n").catch(gone), PING_EVERY_MS).unref();

  async function pump(): Promise<void> {
    let sent = "";
    let course: CourseView | undefined;
    for await (const { change } of updates) {
      course = applyChange(course, change);
      // Most updates are a few more words of a draft, which a script is not sent.
      const text = JSON.stringify(course);
      if (text !== sent) await send("course", course);
      sent = text;
      if (until && !AT_WORK.includes(course.status)) return;
    }
  }
  void pump()
    .catch((error: unknown) => writer.ready.then(() => send("error", explain(error))))
    .finally(() => clearInterval(pings))
    .then(() => writer.close())
    .catch(gone);

  return new Response(readable.pipeThrough(new TextEncoderStream()), {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
