import { eventDetailSchema } from "../log/events.ts";
import { lineageOf } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";

/** What a person said to a workflow's question. */
export interface Answer {
  approved: boolean;
  comment: string;
  by: string;
}

export const IS_ANSWER = { detail: { startsWith: '{"type":"answer"' } };

/** By question. An answer is an event of its run, so no cleanup removes it, and a restore hides a later one. */
export async function readAnswers(
  db: Reader,
  run: { id: string; workspaceId: string },
): Promise<Map<string, Answer>> {
  const events = await db.event.findMany({
    where: {
      workspaceId: run.workspaceId,
      OR: await lineageOf(db, run.id),
      ...IS_ANSWER,
    },
  });
  return new Map(
    events.flatMap(({ detail, actor }) => {
      const event = eventDetailSchema.parse(JSON.parse(detail));
      if (event.type !== "answer") return [];
      return [[event.questionId, { approved: event.approved, comment: event.comment, by: actor }]];
    }),
  );
}
