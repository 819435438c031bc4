import {
  anchorSchema,
  commentTextSchema,
  guestNameSchema,
  listGuestThreads,
  replyAsGuest,
  startGuestThread,
} from "@dogear/course";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { noSuchPage, openPreview } from "@dogear/export/preview";
import { initTRPC, type TRPCError } from "@trpc/server";
import { z } from "zod";
import { errorFormatter, withStatus } from "../explain-error.ts";
import { admitComment, admitGuest, admitPage, noteOpened } from "./admit-guest.ts";

const t = initTRPC.context<{ db: Database }>().create({ errorFormatter });

/** The errors that were worded for a guest. Any other may name a file, a slug or the database. */
const FOR_GUESTS = [
  "dead-link",
  "page-not-found",
  "bad-anchor",
  "comments-closed",
  "too-many-comments",
  "too-many-pages",
  "thread-not-found",
];

function forGuest(error: TRPCError, db: Database): TRPCError {
  const explained = withStatus(error, db);
  const { cause } = explained;
  if (!(cause instanceof DogearError) || FOR_GUESTS.includes(cause.code)) return explained;
  const message = "The course is not available just now.";
  const hint = "Try again later, or tell whoever sent you the link.";
  return withStatus(new DogearError({ kind: "failed", code: "unavailable", message, hint }), db);
}

/** The link alone says which course is meant. It comes in the body, so that it is in no address. */
const holder = t.procedure
  .use(async ({ ctx, next }) => {
    const result = await next();
    if (!result.ok) throw forGuest(result.error, ctx.db);
    return result;
  })
  .input(z.object({ token: z.string().max(200) }))
  .use(async ({ ctx, input, next }) => next({ ctx: { link: await admitGuest(ctx.db, input.token) } }));

const reader = holder.use(async ({ ctx, next }) =>
  next({ ctx: { preview: await openPreview(ctx.db, ctx.link.course) } }),
);

const pageReader = reader.use(async ({ ctx, next }) => {
  await admitPage(ctx.db, ctx.link);
  return next();
});

const commenter = reader
  .input(z.object({ name: guestNameSchema, text: commentTextSchema }))
  .use(async ({ ctx: { db, link }, input, next }) => {
    await admitComment(db, link);
    return next({ ctx: { guest: { db, course: link.course, linkId: link.linkId, name: input.name } } });
  });

const onPage = z.object({ page: z.string().max(200) });

/** All that a share link's holder can call. */
export const guestRouter = t.router({
  link: holder.query(({ ctx: { link } }) => ({
    expiresAt: link.expiresAt,
    allowsComments: link.allowsComments && !link.archived,
  })),

  open: pageReader.query(async ({ ctx }) => {
    await noteOpened(ctx.db, ctx.link);
    return ctx.preview.view;
  }),

  edition: reader.query(({ ctx }) => ctx.preview.view.edition),

  lesson: pageReader.input(onPage).query(({ ctx, input }) => ctx.preview.lesson(input.page)),

  /** Of a document that has left the course, not even its threads are shown. */
  threads: reader.query(async ({ ctx: { db, link, preview } }) => {
    if (link.archived) return [];
    const shown = new Set(preview.view.pages.map(({ documentId }) => documentId));
    const threads = await listGuestThreads(db, link.course, link.linkId);
    return threads.filter(({ documentId }) => shown.has(documentId));
  }),

  /** On a page of the preview, and so never on the brief or a source. `revision` is the one that they were reading. */
  comment: commenter
    .input(onPage.extend({ revision: z.int32().optional(), anchor: anchorSchema }))
    .mutation(({ ctx, input: { page, revision, anchor, text } }) => {
      const shown = ctx.preview.view.pages.find(({ id }) => id === page);
      if (!shown) throw noSuchPage();
      return startGuestThread(ctx.guest, { documentId: shown.documentId, base: revision, anchor, text });
    }),

  reply: commenter
    .input(z.object({ threadId: z.uuid() }))
    .mutation(({ ctx, input: { threadId, text } }) => replyAsGuest(ctx.guest, { threadId, text })),
});

export type GuestRouter = typeof guestRouter;
