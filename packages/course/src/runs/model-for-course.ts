import type { Model, ModelMenu } from "@dogear/llm";
import { isFinal, latestRun, type Reader } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";
import { orderOf } from "./order.ts";
import type { CourseRequest } from "./proposal.ts";

/**
 * The model to quote and start a request with. It may ask a server, so it is settled before the course is locked,
 * and the quote's token refuses a start whose model has changed since.
 */
export async function modelForCourse(
  db: Reader,
  course: CourseRef,
  menu: ModelMenu,
  { model, request }: { model?: string | undefined; request?: CourseRequest } = {},
): Promise<Model> {
  const run = await latestRun(db, course.id);
  const isFresh = request?.choices?.drift === "fresh";
  return menu.pick(
    db,
    model,
    run && { model: orderOf(run).model, continues: !isFinal(run.status) && !isFresh },
  );
}
