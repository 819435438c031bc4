import { test } from "@dogear/testing/rig";
import { expect, onTestFinished } from "vitest";
import { deferred } from "../src/index.ts";
import { OpenAttempt, OpenAttempts } from "../src/store/attempts/open-attempts.ts";
import { FencedWriter } from "../src/store/leases/fenced-writer.ts";
import { attemptsOf, hangingCall } from "./support.ts";

const CHARGE = { usage: {}, costMicros: 0, wastedMicros: 0, estimated: true, requestId: undefined };

test("a draft waits for one write at most, and then saves all that has streamed", async ({ rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow, { leaseMs: 60_000 });
  await call.begun;
  await expect.poll(() => rig.db.prisma.draftPiece.count()).toBe(1);
  await rig.db.prisma.draftPiece.deleteMany();
  const [{ id }] = await attemptsOf(rig, run);

  const holder = rig.holder({ leaseMs: 60_000 });
  const writer = new FencedWriter({ db: rig.db, lease: run.execution.lease, holder, onLeaseLost() {} });
  const attempts = new OpenAttempts(writer, () => {});
  onTestFinished(() => attempts.stop());
  const attempt = new OpenAttempt(id, "test", CHARGE);

  const [slowBegun, slowEnds] = [deferred(), deferred()];
  const slow = writer.transaction("step", "slow", () => {
    slowBegun.resolve();
    return slowEnds.promise;
  });
  const next = writer.transaction("step", "next", ({ tx }) => tx.draftPiece.findMany());
  await slowBegun.promise;
  attempts.add(attempt);
  attempt.append("Before the wait, ");
  const saving = attempts.save();
  attempt.append("and during it.");
  slowEnds.resolve();

  const [pieces] = await Promise.all([next, slow, saving]);
  await run.crash();
  expect(pieces.map(({ content }) => Buffer.from(content).toString())).toEqual([
    "Before the wait, and during it.",
  ]);
});
