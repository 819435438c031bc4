import { defineWorkflow, type RunContext, readSpend } from "@dogear/state";
import {
  type Behaviour,
  type FakeProviderOptions,
  type FakeRequest,
  type Protocol,
  startFakeProvider,
} from "@dogear/testing/fake-provider";
import type { Rig, StartOptions, TestRun } from "@dogear/testing/rig";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { type Llm, type Model, openModels, type Prompt, readModelSettings } from "../src/index.ts";

export { PROTOCOLS } from "./provider-rig.ts";

/** Whole micro-dollars a token, each a different one, so that every amount can be checked exactly. */
export const RATES = { input: 2, cacheRead: 1, cacheWrite: 3, output: 10 };

export interface Setup extends FakeProviderOptions {
  env?: Record<string, string>;
  model?: Partial<Model>;
  prompt?: Partial<Prompt>;
}

export function costOf(...requests: FakeRequest[]): number {
  const kinds = ["input", "cacheRead", "cacheWrite", "output"] as const;
  return sum(requests.flatMap(({ billed }) => kinds.map((kind) => billed[kind] * RATES[kind])));
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Durable calls through a real SDK, to a fake provider that lives as long as the test. */
export async function startCalls(rig: Rig, protocol: Protocol, setup: Setup = {}) {
  const fake = await startFakeProvider(setup);
  onTestFinished(() => fake.close());
  const settings = readModelSettings({
    ...fake.env(protocol),
    DOGEAR_RETRY_BASE_SECONDS: "0.001",
    ...setup.env,
  });
  const model: Model = { ...settings.model, rates: RATES, ...setup.model };
  const results: Record<string, unknown> = {};

  const promptFor = (subject: string): Prompt => ({
    system: "You write lessons.",
    prompt: `Write <task>${subject}</task> now.`,
    maxTokens: 1000,
    expectedTokens: 500,
    simulate: () => fake.answerFor(subject),
    ...setup.prompt,
  });

  /** Each pass opens the models anew, as another process would. */
  const workflow = (run: (ctx: RunContext, llm: Llm, input: unknown) => Promise<unknown>) =>
    defineWorkflow({
      name: "calls",
      input: z.unknown(),
      phases: [],
      run: async (ctx, input) => void (await run(ctx, openModels(settings, rig.db.prisma).use(model), input)),
    });

  /** Starts a run that writes a text on each subject. The run's input is every step's inputs. */
  function write(
    subjects = ["A"],
    { concurrency = 8, ...options }: StartOptions & { concurrency?: number } = {},
  ) {
    const flow = workflow((ctx, llm, inputs) =>
      ctx.each(subjects, { concurrency }, async (subject) => {
        results[subject] = (await llm.text(ctx, subject, inputs, promptFor(subject))).value;
      }),
    );
    return rig.start(flow, options);
  }

  const attempts = (run: TestRun) =>
    rig.db.prisma.attempt.findMany({ where: { runId: run.id }, orderBy: { position: "asc" } });

  return {
    ...{ fake, results, promptFor, workflow, write, attempts },

    /** How the first, second and later requests for each subject are answered. The rest are normal. */
    inTurn: (...behaviours: Behaviour[]) => fake.script(({ nth }) => behaviours[nth - 1]),

    outcomes: async (run: TestRun) => (await attempts(run)).map(({ outcome }) => outcome),

    spend: async (run: TestRun) => (await readSpend(rig.db.prisma, run.workspaceId))[0],

    /** Waits until the saved drafts hold this many bytes. */
    async saved(bytes: number) {
      const pieces = async () =>
        (await rig.db.prisma.draftPiece.findMany()).map(({ content }) => content.length);
      await expect.poll(async () => sum(await pieces())).toBe(bytes);
    },

    /** Waits for the run to complete, with every text exactly as an undisturbed call gives it. */
    async expectWhole(run: TestRun) {
      expect(await run.ended()).toMatchObject({ status: "completed" });
      for (const [subject, text] of Object.entries(results)) expect(text).toBe(fake.answerFor(subject));
    },
  };
}

/** Sends this many characters, and then nothing. */
export const silentAfter = (after: number): Behaviour => ({ after, end: "silence" });
/** Sends this many characters, and ends with no stop reason. */
export const brokenAfter = (after: number): Behaviour => ({ after, end: "no-stop" });
