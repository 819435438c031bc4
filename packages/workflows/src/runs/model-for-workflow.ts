import type { Model, ModelMenu } from "@dogear/llm";
import { isFinal, latestRun, type Reader } from "@dogear/state";
import { orderOf } from "./order.ts";
import { findWorkflow } from "./workspace.ts";

/** The model to start a slug's run with. It may ask a server, so it is settled before anything is locked. */
export async function modelForWorkflow(
  db: Reader,
  slug: string,
  menu: ModelMenu,
  { model, fresh }: { model?: string | undefined; fresh?: boolean | undefined },
): Promise<Model> {
  const ref = await findWorkflow(db, slug);
  const run = ref && (await latestRun(db, ref.id));
  return menu.pick(
    db,
    model,
    run && { model: orderOf(run).model, continues: !isFinal(run.status) && !fresh },
  );
}
