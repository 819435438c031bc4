import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { z } from "zod";
import {
  currentRevision,
  type DocumentSpec,
  defineWorkflow,
  listRevisions,
  readContent,
} from "../src/index.ts";
import { damage, documentSpec, personWrites, textOf, workflow } from "./support.ts";

const byModel = (text: string) => ({ text, author: "a-model" });

function writing(specs: DocumentSpec[], text: (spec: DocumentSpec) => string, expected = specs) {
  return defineWorkflow({
    name: "test",
    input: z.unknown(),
    phases: [],
    async run(ctx) {
      await ctx.each(specs, { concurrency: 1 }, (spec) =>
        ctx.document(spec, async (ctx) => byModel(await ctx.step("text", null, () => text(spec)))),
      );
      return expected;
    },
  });
}

test("when a person writes while the model does, the person's text is current and both are kept", async ({
  rig,
}) => {
  const spec = documentSpec();
  let standing = "";
  const run = await rig.start(
    workflow(async (ctx) => {
      const revision = await ctx.document(spec, async () => {
        await personWrites(rig, ctx, spec, "Mine");
        return byModel("The model's");
      });
      standing = (await ctx.read(revision)).toString();
    }),
  );
  await run.ended();

  expect([standing, await textOf(rig, spec)]).toEqual(["Mine", "Mine"]);
  expect(await listRevisions(rig.db.prisma, run.workspaceId)).toMatchObject([
    { origin: "person", shadowed: false },
    { origin: "model", shadowed: true },
  ]);
});

test("a document that a person wrote after the plan is not asked of the model", async ({ rig }) => {
  const spec = documentSpec();
  const workspaceId = await rig.workspace();
  await personWrites(rig, { workspaceId }, spec, "Mine");
  const run = await rig.start(
    writing([spec], () => expect.unreachable()),
    { workspaceId },
  );

  expect((await run.ended()).status).toBe("completed");
  expect(await textOf(rig, spec)).toBe("Mine");
});

test("a requested rewrite never replays the old text, and keeps it in the history", async ({ rig }) => {
  const spec = documentSpec({ inputs: { brief: "abc" } });
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(writing([spec], () => "First"));
  await run.ended();
  const first = await currentRevision(rig.db.prisma, spec.id);
  await run.resume({ workflow: writing([{ ...spec, base: first?.position ?? 0 }], () => "Second") });
  await run.ended();

  expect(await textOf(rig, spec)).toBe("Second");
  const provenance = { inputs: { brief: "abc" } };
  expect(await listRevisions(rig.db.prisma, run.workspaceId)).toMatchObject([{ provenance }, { provenance }]);
});

test("a run with a missing or empty document is not completed, and names them", async ({ rig }) => {
  const [whole, empty, missing] = ["Whole", "Empty", "Missing"].map((label) => documentSpec({ label }));
  const flow = writing([whole, empty], (spec) => (spec === whole ? "Text" : " \n"), [whole, empty, missing]);
  expect(await (await rig.start(flow)).ended()).toMatchObject({
    status: "failed",
    reasonCode: "incomplete",
    reason: expect.stringMatching(/^Empty and Missing are missing or empty/),
  });
});

test("documents that fail for one cause are named together", async ({ rig }) => {
  const specs = [1, 2, 3, 4, 5].map((number) => documentSpec({ label: `Lesson ${number}` }));
  const run = await rig.start(writing(specs, () => expect.fail("No.")));
  expect((await run.ended()).reason).toBe("Lesson 1, Lesson 2, Lesson 3 and 2 more failed: No.");
});

test("a damaged revision is reported, never returned", async ({ rig }) => {
  const revision = await personWrites(rig, { workspaceId: await rig.workspace() }, documentSpec(), "Mine");
  await damage(rig, "UPDATE revision SET content = 'Mind'");
  await expect(readContent(rig.db.prisma, revision)).rejects.toMatchObject({ code: "damaged-revision" });
});
