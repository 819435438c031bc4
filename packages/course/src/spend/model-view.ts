import type { Database } from "@dogear/db";
import { isSimulated, type Model, type Models, modelId, testCall } from "@dogear/llm";
import { canRun, liveWorkers, reserveExpense } from "@dogear/state";
import { COURSE } from "../course/load-course.ts";

/** The model that a start would use, and who could serve it. It holds no key. */
export async function modelView(db: Database, model: Model) {
  const workers = await liveWorkers(db.prisma);
  return {
    id: modelId(model),
    provider: model.provider,
    simulated: isSimulated(model),
    /** Dollars per million tokens. */
    rates: model.rates,
    workers: workers.map((worker) => ({
      name: worker.name,
      services: worker.services,
      serves: canRun(worker, { workflow: COURSE, service: model.provider }),
    })),
  };
}

/** A real test call counts towards the month like any other, and the ceiling can refuse it. */
export function testModel(db: Database, actor: string, models: Models, model: Model) {
  return testCall(models, model, (micros) => reserveExpense(db, actor, micros));
}
