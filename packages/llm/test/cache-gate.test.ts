import { setImmediate as otherCallbacksRun } from "node:timers/promises";
import { test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { CacheGate, type Pass } from "../src/calls/cache-gate.ts";
import { PROTOCOLS, startCalls } from "./call-rig.ts";
import { REQUEST } from "./provider-rig.ts";

const system = "A brief that is long enough to be cached. ".repeat(120);

function queueAtGate(count: number, request = { ...REQUEST, system }) {
  const gate = new CacheGate();
  const abort = new AbortController();
  const passes: Pass[] = [];
  for (let call = 0; call < count; call++)
    void gate.enter(request, abort.signal).then((pass) => passes.push(pass));
  return { passes, abort, through: () => otherCallbacksRun().then(() => passes.length) };
}

test("one call goes first, the next if that is turned away, and the rest once one has begun", async () => {
  const { passes, through } = queueAtGate(4);
  expect(await through()).toBe(1);
  passes[0].ended();
  expect(await through()).toBe(2);
  passes[1].begun();
  expect(await through()).toBe(4);
});

test("nobody waits for a prefix too short to be cached, or once aborted", async () => {
  expect(await queueAtGate(3, REQUEST).through()).toBe(3);
  const { abort, through } = queueAtGate(3);
  abort.abort();
  expect(await through()).toBe(3);
});

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("while the first call has had no response, no other is sent or charged", async ({ rig }) => {
    const { fake, write, inTurn, attempts, expectWhole } = await startCalls(rig, protocol, {
      prompt: { system },
    });
    inTurn({ end: "no-response" });
    const run = await write(["A", "B", "C"]);
    await fake.waitFor(() => true);
    await expect.poll(() => attempts(run)).toHaveLength(3);
    await run.pause();

    expect(fake.requests).toHaveLength(1);
    const unsent = { costMicros: 0n, estimated: false };
    expect(await attempts(run)).toMatchObject([{ estimated: true }, unsent, unsent]);

    fake.script();
    await expectWhole(await run.resume());
    expect(fake.requests.slice(1).map(({ billed }) => billed.cacheRead > 0)).toEqual([false, true, true]);
  });
});
