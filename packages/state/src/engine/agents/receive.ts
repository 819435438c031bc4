import { DogearError } from "@dogear/errors";
import { z } from "zod";
import type { Received } from "../../services/conversations/records.ts";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { commitPlainStep } from "../steps/run-step.ts";
import { idOf, type Message, type ReceiveOptions } from "../workflow/agent.ts";
import type { Letter } from "./mailbox.ts";
import { afterReplays } from "./room.ts";
import { identify, type Scope } from "./scope.ts";
import { fixDeadline, waitUntil } from "./timers.ts";

interface Wanted {
  from: string | undefined;
  timeoutMs: number | undefined;
}

/** Which message came, or that none did, is committed before the agent sees it: a replay takes the same path. */
export async function receive<Body>(
  scope: Scope,
  name: string,
  options: ReceiveOptions<Body> & { timeoutMs?: number },
): Promise<Message<Body> | undefined> {
  const { runtime, member } = scope;
  const { schema, timeoutMs } = options;
  const from = options.from === undefined ? undefined : idOf(options.from);
  const step = identify(scope, name, [from, timeoutMs], "receive");

  const recorded = runtime.saved.outputOf<Received>(step)?.value.message;
  if (recorded === null) return undefined;
  const mailbox = member.room.mailbox(member.self.id);
  let letter =
    recorded && (await member.need({ message: true, from }, mailbox.expect(from, recorded).letter));
  if (!letter) {
    letter = await nextLetter(scope, step, { from, timeoutMs });
    const received: Received = { message: letter?.id ?? null };
    await runtime.branches.busy(() => commitPlainStep(runtime, step, received));
  }
  if (!letter) return undefined;

  // Without a schema the body's type is `unknown`.
  const body = structuredClone(letter.body) as Body;
  const parsed = schema?.safeParse(body) ?? { success: true, data: body };
  if (parsed.success) return { from: letter.from, body: parsed.data };
  throw new DogearError({
    kind: "failed",
    code: "unexpected-message",
    message: `The message from ${letter.from} does not fit the schema of "${name}": ${z.prettifyError(parsed.error)}.`,
    hint: "Mend the sender or the schema, and resume.",
  });
}

async function nextLetter(scope: Scope, step: StepIdentity, wanted: Wanted): Promise<Letter | undefined> {
  const { runtime, member } = scope;
  const { from, timeoutMs } = wanted;
  const mailbox = member.room.mailbox(member.self.id);
  await afterReplays(runtime);
  const there = mailbox.take(from);
  if (there) return there;

  const until = timeoutMs === undefined ? undefined : await fixDeadline(runtime, step, timeoutMs);
  await member.notebook?.write(step.key, {
    type: "receiving",
    ...(from && { from }),
    ...(until && { until }),
  });
  const { letter, withdraw } = mailbox.expect(from);
  if (until === undefined) return member.need({ message: true, from }, letter);

  member.room.watch();
  await waitUntil(runtime, until, `${member.self.id} is waiting for a message.`, letter);
  withdraw();
  return letter;
}
