import { randomUUID } from "node:crypto";
import { test } from "@dogear/testing/rig";
import { expect, onTestFinished, vi } from "vitest";
import { Heartbeat } from "../src/store/leases/heartbeat.ts";
import { startRelay } from "./relay.ts";

const LEASE_MS = 60_000;

test("a holder that thaws to a dead connection goes on only once it knows about its lease", async ({
  rig,
}) => {
  const relay = await startRelay(rig.db.url);
  const heartbeat = new Heartbeat(relay.url, LEASE_MS);
  onTestFinished(() => heartbeat.stop());
  const lost = new AbortController();
  const lease = { runId: randomUUID(), workspaceId: randomUUID(), epoch: 1 };
  heartbeat.keep({ lease, onLeaseLost: () => lost.abort(), onStopRequest() {} });

  const now = performance.now.bind(performance);
  const thawed = vi.spyOn(performance, "now").mockImplementation(() => now() + 2 * LEASE_MS);
  onTestFinished(() => thawed.mockRestore());
  relay.cut();
  const caughtUp = heartbeat.catchUp(lost.signal).then(() => lost.signal.aborted);
  await relay.refused;
  relay.mend();

  expect(await caughtUp).toBe(true);
});
