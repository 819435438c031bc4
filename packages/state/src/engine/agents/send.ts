import type { Sent } from "../../services/conversations/records.ts";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { addCheckpoint } from "../../store/log/checkpoints.ts";
import { standingOf } from "../../store/moves/move-run.ts";
import { digest } from "../../store/values/digest.ts";
import { commitWithEffects } from "../steps/run-transaction.ts";
import { asJson } from "../workflow/failures.ts";
import { afterReplays } from "./room.ts";
import { identify, type Scope } from "./scope.ts";
import { unknownAgent } from "./spawn.ts";

/**
 * A turn: the message and a checkpoint commit together, and only then can it be received. So no position in
 * the log has a receive without its send. With no `to`, it goes to every other agent that has not finished.
 */
export function send(scope: Scope, name: string, to: string[] | undefined, body: unknown): Promise<void> {
  const { runtime, member } = scope;
  const { room, self } = member;
  // Copied now, as the sender may go on to change it.
  const message: unknown = JSON.parse(asJson(`The message "${name}"`, () => JSON.stringify(body)) ?? "null");
  const step = identify(scope, name, [to, message], "send");
  // Without the document's id, which a fork changes.
  const id = digest([step.key.slice(room.key.length), step.fingerprint]);

  const saved = runtime.saved.outputOf<Sent>(step)?.value;
  const replayed = room.shown.claim(step) ? saved : undefined;
  async function deliver(): Promise<void> {
    await room.countTurn(self.id);
    const sent = replayed ?? (await commit(scope, step, saved?.to ?? to, message));
    member.lastRank = Math.max(member.lastRank, sent.position);
    const letter = {
      id,
      from: self.id,
      body: sent.body,
      rank: member.lastRank,
      replayedFrom: saved?.position ?? 0,
    };
    for (const recipient of sent.to) room.mailbox(recipient).post(letter);
  }
  // One that was committed before must not queue behind another branch's new one.
  return replayed ? deliver() : member.inOrder(deliver);
}

async function commit(scope: Scope, step: StepIdentity, named: string[] | undefined, body: unknown) {
  const { runtime, member } = scope;
  const { room, self } = member;
  await room.makeWayForNews();
  if (!named?.every((id) => room.knows(id))) await afterReplays(runtime);
  const stranger = named?.find((id) => !room.knows(id));
  if (stranger !== undefined) throw unknownAgent(stranger);
  const others = () => room.living.filter((each) => each !== member && each !== room.host);
  const to = [...new Set(named ?? others().map((each) => each.self.id))];

  await member.openNotebook().write(step.key, { type: "working" }, { onlyChanges: true });
  return runtime.branches.busy(() =>
    commitWithEffects<Sent>(runtime, "transaction", step, performance.now(), async (log) => {
      const whom = named?.length === 1 ? named[0] : `${to.length} agents`;
      const label = `${self.id} to ${whom}${room.label && ` (${room.label})`}`;
      await addCheckpoint(log, await standingOf(log, runtime.run.id), "turn", label);
      return { to, body, position: log.position };
    }),
  );
}
