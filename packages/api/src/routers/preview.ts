import { openPreview } from "@dogear/export/preview";
import { z } from "zod";
import { createShareLink, listShareLinks, revokeShareLink, sharingSchema } from "../team/share-links.ts";
import { courseProcedure, router } from "../trpc.ts";

const previewed = courseProcedure("viewer").use(async ({ ctx, next }) =>
  next({ ctx: { preview: await openPreview(ctx.db, ctx.course) } }),
);

/** The course as a learner sees it. A link's holder gets the same three from `guest-router.ts`. */
export const previewRouter = router({
  open: previewed.query(({ ctx }) => ctx.preview.view),

  edition: previewed.query(({ ctx }) => ctx.preview.view.edition),

  lesson: previewed
    .input(z.object({ page: z.string().max(200) }))
    .query(({ ctx, input }) => ctx.preview.lesson(input.page)),
});

export const shareRouter = router({
  list: courseProcedure("editor").query(({ ctx }) => listShareLinks(ctx.db, ctx.course)),

  create: courseProcedure("editor")
    .input(sharingSchema)
    .mutation(({ ctx, input }) => createShareLink(ctx, input)),

  revoke: courseProcedure("editor")
    .input(z.object({ id: z.uuid() }))
    .mutation(({ ctx, input }) => revokeShareLink(ctx, input.id)),
});
