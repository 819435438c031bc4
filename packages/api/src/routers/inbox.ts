import { dismissNotices } from "@dogear/state";
import { chooseMail, readInbox, readMailChoice } from "@dogear/workspaces";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const MOST = 1000;

/** Each is about the caller's own inbox, and can name no other. */
export const inboxRouter = router({
  list: procedure("viewer")
    .input(z.object({ asks: z.boolean(), limit: z.int().min(1).max(MOST) }))
    .query(({ ctx, input }) => readInbox(ctx, input)),

  dismiss: procedure("viewer")
    .input(z.object({ ids: z.array(z.uuid()).max(MOST) }))
    .mutation(({ ctx, input }) => dismissNotices(ctx.db.prisma, ctx.person.id, input)),

  /** Only up to the newest that they were shown, so that nothing is put away unseen. */
  dismissAll: procedure("viewer")
    .input(z.object({ until: z.iso.datetime().transform((time) => new Date(time)) }))
    .mutation(({ ctx, input }) => dismissNotices(ctx.db.prisma, ctx.person.id, input)),

  mail: procedure("viewer").query(({ ctx }) => readMailChoice(ctx)),

  chooseMail: procedure("viewer")
    .input(z.object({ wanted: z.boolean() }))
    .mutation(({ ctx, input }) => chooseMail(ctx, input.wanted)),
});
