import {
  addConnection,
  connectionNameSchema,
  draftSchema,
  editConnection,
  listDraftModels,
  modelsView,
  removeConnection,
  setDefaultConnection,
  surveyChoice,
  surveyDraft,
  testChoice,
  testDraft,
} from "@dogear/llm";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const named = z.object({ name: z.string().max(200) });
const form = draftSchema.extend({ editing: named.shape.name.optional() });
const admin = procedure("admin");

/** Whatever takes a key is a mutation, so that no key is ever part of an address. */
export const modelRouter = router({
  choices: procedure("viewer").query(({ ctx }) => ctx.menu().choices(ctx.db.prisma)),

  stageChoices: procedure("viewer").query(({ ctx }) => ctx.menu().stageChoices(ctx.db.prisma)),

  list: admin.query(({ ctx }) => modelsView(ctx.db.prisma, ctx.menu())),

  survey: admin.input(named).query(({ ctx, input }) => surveyChoice(ctx.db.prisma, ctx.menu(), input.name)),

  /** For the environment's model, with the dashboard's own key, which may not be a worker's. */
  test: admin
    .input(named)
    .mutation(({ ctx, input }) => testChoice(ctx.db, ctx.actor, ctx.menu(), input.name)),

  listDraft: admin
    .input(form.pick({ server: true, editing: true }))
    .mutation(({ ctx, input }) => listDraftModels(ctx.db.prisma, input)),

  surveyDraft: admin
    .input(form.omit({ tuning: true }))
    .mutation(({ ctx, input }) => surveyDraft(ctx.db.prisma, input)),

  testDraft: admin.input(form).mutation(({ ctx, input }) => testDraft(ctx.db, ctx.actor, input)),

  add: admin
    .input(draftSchema.extend({ name: connectionNameSchema, isDefault: z.boolean().default(false) }))
    .mutation(({ ctx, input }) => addConnection(ctx, input.name, input, input)),

  edit: admin
    .input(draftSchema.extend(named.shape))
    .mutation(({ ctx, input }) => editConnection(ctx, input.name, input)),

  remove: admin.input(named).mutation(({ ctx, input }) => removeConnection(ctx, input.name)),

  /** Null leaves it to the environment. */
  setDefault: admin
    .input(z.object({ name: named.shape.name.nullable() }))
    .mutation(({ ctx, input }) => setDefaultConnection(ctx, input.name)),
});
