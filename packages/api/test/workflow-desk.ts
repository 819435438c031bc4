import { deferred } from "@dogear/state";
import { type FakeProvider, startFakeProvider } from "@dogear/testing/fake-provider";
import { type Context, type Dogear, defineAgent, defineWorkflow, openDogear, z } from "@dogear/workflows";
import { vi } from "vitest";
import type { Role } from "../src/roles.ts";
import { appRouter } from "../src/routers/app-router.ts";
import { test as siteTest } from "./site.ts";

async function talk(ctx: Context, { rounds, to }: { rounds: number; to: string }) {
  const { heard } = ctx.variables({ heard: [] as unknown[] });
  for (let round = 1; round <= rounds; round++) {
    await ctx.call(`round ${round}`, async (ctx) => {
      if (ctx.self.kind === "guest") heard.push((await ctx.receive("theirs")).body);
      await ctx.send(
        "line",
        to,
        await ctx.text("line", { prompt: `${ctx.self.id} ${round}`, maxTokens: 500 }),
      );
      if (ctx.self.kind !== "guest") heard.push((await ctx.receive("theirs")).body);
    });
  }
}

const guest = defineAgent({ kind: "guest", run: talk });

/** Two turns a round, and then a question for a person. */
export const chat = defineWorkflow({
  name: "chat",
  input: z.object({ rounds: z.int().default(2) }),
  phases: ["constructor", "lessons"],
  async run(ctx, { rounds }) {
    await ctx.enter("constructor");
    await ctx.milestone("opening");
    await ctx.spawn("guest", guest, { rounds, to: ctx.self.id });
    await talk(ctx, { rounds, to: "guest" });
    await ctx.enter("lessons");
    await ctx.milestone("talked");
    await ctx.sleep("breath", 0);
    return ctx.approval("publish", "Publish it?", "All of it.");
  },
});

interface Desk {
  dogear: Dogear;
  fake: FakeProvider;
  /** The dashboard's procedures. Their streams end with the test. */
  as(role: Role): ReturnType<typeof appRouter.createCaller>;
  /** Holds the reply to this prompt after 60 characters, until the function that it returns is called. */
  hold(prompt: string): () => void;
}

export const test = siteTest.extend<{ desk: Desk }>({
  async desk({ site }, use) {
    const fake = await startFakeProvider({ words: 30 });
    for (const [name, value] of Object.entries(fake.env("anthropic"))) vi.stubEnv(name, value);
    const dogear = await openDogear({ databaseUrl: site.db.url, name: "a program" });
    const over = new AbortController();
    const person = { id: "", email: "", name: "" };
    await use({
      dogear,
      fake,
      as: (role) =>
        appRouter.createCaller({
          ...site.dashboard.services,
          role,
          actor: role,
          person,
          watchAccess: () => over.signal,
        }),
      hold(prompt) {
        const { promise: until, resolve } = deferred();
        fake.script(({ subject }) => (subject.includes(prompt) ? { hold: { after: 60, until } } : undefined));
        return resolve;
      },
    });
    over.abort();
    await dogear.close();
    await fake.close();
  },
});

export async function firstOf<T>(stream: Promise<AsyncIterable<T>>, wanted = (_: T) => true): Promise<T> {
  for await (const update of await stream) if (wanted(update)) return update;
  throw new Error("The stream ended first.");
}
