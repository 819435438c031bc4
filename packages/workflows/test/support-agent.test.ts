import { FAULT_POINTS, PERSON } from "@dogear/testing/rig";
import { expect, vi } from "vitest";
import { loadWorkflows } from "../src/runner.ts";
import { sendToWorkflow } from "../src/runs/index.ts";
import { answerAll, resultsIn, turnOf, viewOf } from "./chat-support.ts";
import { example, test } from "./support.ts";

const [ON_DOGEAR, ON_THE_SDK] = await loadWorkflows(["support-agent", "support-agent-ai-sdk"].map(example));

const TURNS = [
  { toolCalls: [{ name: "ask_customer", arguments: { question: "Which order?" } }] },
  { toolCalls: [{ name: "look_up_order", arguments: { order: "A-17" } }] },
  { toolCalls: [{ name: "refund", arguments: { order: "A-17", usd: 42 } }] },
  { text: "Refunded." },
];

/** Plays the customer, the person who approves, and the worker that takes over. */
async function seeOut(rig, run) {
  const waits = [];
  for (let end = await run.ended(); end.status !== "completed"; end = await run.takeOver()) {
    expect(end.status, end.reason).not.toBe("failed");
    if (end.status !== "waiting") continue;
    if (end.reasonCode === "event") {
      await sendToWorkflow(rig.db, run.ref, PERSON, { name: "reply", data: { text: "It is A-17." } });
      waits.push("reply");
    }
    waits.push(...(await answerAll(rig, run)).map(({ question }) => question));
  }
  return { waits, result: (await viewOf(rig, run)).result };
}

/** Kills a run after each of these commits, as often as it is listed. Gives those that are left. */
function killAfterEach(rig, commits) {
  const left = commits
    .filter(({ point }) => point.endsWith("after-commit"))
    .map(({ point, key }) => `${point} ${key}`);
  const faults = new Map();
  const arm = (point) =>
    faults.set(
      point,
      rig.at(point, {}, (crash) => {
        arm(point);
        const index = left.indexOf(`${point} ${rig.passed.at(-1).key}`);
        if (index >= 0) crash(left.splice(index, 1));
      }),
    );
  FAULT_POINTS.filter((point) => point.endsWith("after-commit")).forEach(arm);
  return () => {
    for (const fault of faults.values()) fault.disarm();
    return left;
  };
}

test.for([ON_DOGEAR, ON_THE_SDK])(
  "$name, killed after every commit, ends as an undisturbed run does and repeats no committed call",
  async (workflow, { rig, provider, start }) => {
    const env = provider.env("openai");
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const written = vi.spyOn(console, "error").mockImplementation(() => {});
    const savedSteps = () =>
      rig.passed.filter(({ point }) => point === "step:after-commit").map(({ key }) => key);
    const repeated = [];
    provider.script((request) => {
      repeated.push(...savedSteps().filter((key) => key.includes(`/turn ${turnOf(request) + 1}`)));
      return TURNS[turnOf(request)];
    });

    const expected = await seeOut(rig, await start(workflow, { slug: "calm" }, env));
    expect(expected).toEqual({
      waits: ["reply", "Refund $42 for order A-17?"],
      result: { answer: "Refunded.", turns: 4 },
    });
    const [steps, { messages }] = [savedSteps(), provider.requests.at(-1)];
    expect(resultsIn({ messages })).toEqual([
      "It is A-17.",
      expect.stringContaining("Teapot"),
      '{"order":"A-17","refundedUsd":42}',
    ]);

    const disarm = killAfterEach(rig, rig.passed.splice(0));
    const killed = await seeOut(rig, await start(workflow, { slug: "killed" }, env));
    // How often a draft is saved depends on the clock.
    expect(disarm().filter((commit) => !commit.startsWith("draft"))).toEqual([]);
    expect(killed).toEqual(expected);
    expect(provider.requests.at(-1).messages).toEqual(messages);
    expect(savedSteps()).toEqual(steps);
    expect(repeated).toEqual([]);
    expect(written).toHaveBeenCalledTimes(2);
  },
);

test.for([ON_DOGEAR, ON_THE_SDK])(
  "$name runs on the demo model, and says so",
  async (workflow, { rig, provider, start }) => {
    for (const [name, value] of Object.entries(provider.env("openai"))) vi.stubEnv(name, value);
    const input = { message: "The teapot of order A-17 is cracked." };
    const run = await start(workflow, { input }, { DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" });
    expect((await seeOut(rig, run)).result).toEqual({
      answer: expect.stringMatching(/refunded order A-17.*simulated/),
      turns: 3,
    });
    expect((await viewOf(rig, run)).cost.simulated).toBe(true);
    expect(provider.requests).toEqual([]);
  },
);
