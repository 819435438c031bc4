import {
  addImage,
  answerQuestions,
  answersSchema,
  bringBack,
  chooseOutline,
  decideSuggestion,
  deleteDocument,
  documentView,
  listImages,
  listSuggestions,
  previewRevert,
  restoreVersion,
  revertInputs,
  revertToLastGood,
  saveCard,
  saveOutline,
  saveQuiz,
  saveText,
  sayWhichIsWhich,
  versionText,
} from "@dogear/course";
import { cardChangeSchema } from "@dogear/formats/blueprint";
import { outlineEditSchema } from "@dogear/formats/curriculum/edit";
import { quizSchema } from "@dogear/formats/quiz";
import { z } from "zod";
import { courseProcedure, router } from "../trpc.ts";

const position = z.int32().min(0);
const text = z.string().max(5_000_000);
const document = z.object({ documentId: z.uuid() });
const one = courseProcedure("viewer").input(document);
/** `base` is the revision that the person was looking at. If another person has saved since, the change is refused. */
const opened = courseProcedure("editor").input(document.extend({ base: position }));

/** `accept` has the indexes of the changes to make. The others are refused. */
export const decisionSchema = z.object({
  suggestionId: z.uuid(),
  accept: z.array(z.int().min(0)).max(10_000),
});

/** `list` is the name of one of the lists that could be the curriculum's outline. */
export const outlineChoiceSchema = z.object({ list: z.string().min(1).max(1000) });

export const documentRouter = router({
  get: one.query(({ ctx, input }) => documentView(ctx.db, ctx.course, input.documentId)),

  version: one
    .input(z.object({ position }))
    .query(({ ctx, input }) => versionText(ctx.db, ctx.course, input.documentId, input.position)),

  saveText: opened.input(z.object({ text })).mutation(({ ctx, input }) => saveText(ctx, input, input.text)),

  images: one.query(({ ctx, input }) => listImages(ctx.db, ctx.course, input.documentId)),

  addImage: courseProcedure("editor")
    .input(document.extend({ base64: z.string() }))
    .mutation(({ ctx, input }) => addImage(ctx, input.documentId, Buffer.from(input.base64, "base64"))),

  saveQuiz: opened
    .input(z.object({ quiz: quizSchema }))
    .mutation(({ ctx, input }) => saveQuiz(ctx, input, input.quiz)),

  /** `documentId` is the lesson's. */
  saveCard: courseProcedure("editor")
    .input(document.extend({ card: cardChangeSchema }))
    .mutation(({ ctx, input }) => saveCard(ctx, input.documentId, input.card)),

  saveOutline: courseProcedure("editor")
    .input(z.object({ base: position, outline: outlineEditSchema }))
    .mutation(({ ctx, input }) => saveOutline(ctx, input.base, input.outline)),

  chooseOutline: courseProcedure("editor")
    .input(outlineChoiceSchema)
    .mutation(({ ctx, input }) => chooseOutline(ctx, input.list)),

  answerQuestions: courseProcedure("editor")
    .input(z.object({ topic: text.optional(), audience: text.optional() }))
    .mutation(({ ctx, input }) => answerQuestions(ctx, input)),

  delete: courseProcedure("editor")
    .input(document.extend({ base: position.optional() }))
    .mutation(({ ctx, input }) => deleteDocument(ctx, input)),

  restoreVersion: opened
    .input(z.object({ position }))
    .mutation(({ ctx, input }) => restoreVersion(ctx, input, input.position)),

  suggestions: courseProcedure("viewer")
    .input(document.partial())
    .query(({ ctx, input }) => listSuggestions(ctx.db, ctx.course, input.documentId)),

  decideSuggestion: courseProcedure("editor")
    .input(decisionSchema)
    .mutation(({ ctx, input }) => decideSuggestion(ctx, input)),

  revertToLastGood: courseProcedure("editor")
    .input(z.object({ kind: z.enum(["brief", "curriculum"]) }))
    .mutation(({ ctx, input }) => revertToLastGood(ctx, input.kind)),

  previewRevert: courseProcedure("viewer").query(({ ctx }) => previewRevert(ctx.db, ctx.course)),

  /** Undoes the edits of the brief and the curriculum that cause drift. The token is from the preview. */
  revertInputs: courseProcedure("editor")
    .input(z.object({ token: z.string() }))
    .mutation(async ({ ctx, input }) => void (await revertInputs(ctx, input.token))),

  sayWhichIsWhich: courseProcedure("editor")
    .input(z.object({ answers: answersSchema }))
    .mutation(({ ctx, input }) => sayWhichIsWhich(ctx, input.answers)),

  /** The old text of what is missing, and lessons that were removed. */
  bringBack: courseProcedure("editor")
    .input(z.object({ lessons: z.array(z.string()).min(1) }))
    .mutation(({ ctx, input }) => bringBack(ctx, input.lessons)),
});
