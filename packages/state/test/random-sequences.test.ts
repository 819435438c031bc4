import { FAULT_POINTS, test } from "@dogear/testing/rig";
import fc from "fast-check";
import { expect } from "vitest";
import { isLegal, listRevisions, type RunView } from "../src/index.ts";
import { CALL, documentSpec, eventsOf, textOf, workflow } from "./support.ts";

const interruption = fc.record({
  act: fc.constantFrom("pause", "cancel", "crash", "handOver"),
  point: fc.constantFrom(...FAULT_POINTS),
  nth: fc.integer({ min: 1, max: 2 }),
  next: fc.constantFrom("worker", "person"),
});

const WORDS = ["one ", "two ", "three"];

test("any sequence of pauses, crashes, cancels and resumes ends in the same documents", async ({ rig }) => {
  const property = fc.asyncProperty(
    fc.array(interruption, { minLength: 2, maxLength: 5 }),
    async (sequence) => {
      const specs = [1, 2, 3].map((number) => documentSpec({ label: `Lesson ${number}` }));
      const doneAgain: string[] = [];
      const flow = workflow(async (ctx) => {
        await ctx.enter("write");
        await ctx.each(specs, { concurrency: 2 }, (spec) =>
          ctx.document(spec, async (ctx) => {
            const text = await ctx.step("text", null, async (step) => {
              const where = { key: `/document:${spec.id}@0/text` };
              if (await rig.db.prisma.step.count({ where })) doneAgain.push(spec.label);
              let text = step.past.map(({ draft }) => draft).join("");
              for (const word of WORDS.filter((word) => !text.includes(word))) {
                const attempt = await step.begin(CALL);
                attempt.append(word);
                text += word;
                if (word !== WORDS.at(-1)) await attempt.end({ outcome: "cut" });
              }
              return text;
            });
            return { text, author: "a-model" };
          }),
        );
      });

      // Each fault is set before the next process has made its first query.
      const run = await rig.start(flow);
      for (const { act, point, nth, next } of sequence) {
        let acting: Promise<unknown> | undefined;
        const fault = rig.at(point, { nth }, () => {
          acting = run[act]();
        });
        await run.ended();
        await acting;
        fault.disarm();

        if ((await run.read()).status === "completed") break;
        if (next === "person" || !(await run.claim())) await run.resume();
      }

      expect((await run.ended()).status).toBe("completed");
      expect(doneAgain).toEqual([]);
      for (const spec of specs) expect(await textOf(rig, spec)).toBe(WORDS.join(""));
      expect(await listRevisions(rig.db.prisma, run.workspaceId)).toHaveLength(specs.length);
      let status: RunView["status"] = "queued";
      for (const event of await eventsOf(rig, run)) {
        if (event.type !== "status") continue;
        expect([event.from, isLegal({ status, phase: "" }, { status: event.to })]).toEqual([status, true]);
        status = event.to;
      }
    },
  );
  await fc.assert(property, { seed: 20_260_101, numRuns: 12, endOnFailure: true });
});
