/** Often enough that no proxy takes a quiet course for a dead connection. */
const PING_EVERY_MS = 15_000;

const AT_WORK = ["queued", "running", "interrupted"];

/** Updates as server-sent events, each `data` the whole view that `apply` makes of them, in one line of JSON. */
export function eventStream<Update, View extends { status: string }>(
  {
    name,
    updates,
    apply,
  }: { name: string; updates: AsyncIterable<Update>; apply(view: View | undefined, update: Update): View },
  { until }: { until?: "stopped" | undefined },
  explain: (error: unknown) => unknown,
): Response {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  // Not by a TextEncoderStream, which in Node 20 goes through its text a character at a time.
  const write = (text: string) => writer.write(Buffer.from(text));
  const send = (event: string, json: string) => write(`event: ${event}\ndata: ${json}\n\n`);
  const gone = () => {};
  const pings = setInterval(() => write(": ping\n\n").catch(gone), PING_EVERY_MS).unref();

  async function pump(): Promise<void> {
    let sent = "";
    let view: View | undefined;
    for await (const update of updates) {
      view = apply(view, update);
      // Most updates are a few more words of a draft, which a script is not sent.
      const text = JSON.stringify(view);
      if (text !== sent) await send(name, text);
      sent = text;
      if (until && !AT_WORK.includes(view.status)) return;
    }
  }
  void pump()
    .catch((error: unknown) => writer.ready.then(() => send("error", JSON.stringify(explain(error)))))
    .finally(() => clearInterval(pings))
    .then(() => writer.close())
    .catch(gone);

  return new Response(readable, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
