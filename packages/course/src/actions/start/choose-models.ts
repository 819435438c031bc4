import { badInput, type DogearError } from "@dogear/errors";
import { isSimulated, type Model, type ModelMenu, obstacleInConnection } from "@dogear/llm";
import { isFinal, latestRun, type Reader } from "@dogear/state";
import type { CourseRef } from "../../model/load-course.ts";
import { type Lineup, orderOf, type StageModels } from "../../model/order.ts";
import { MODEL_STAGES, type ModelStage } from "../../model/stages.ts";

/** A course's model, with those of the stages that have their own. */
export type CourseModel = Model & { stageModels?: StageModels };

interface Wishes {
  choices?: { drift?: string | undefined } | undefined;
  stageModels?: Partial<Record<ModelStage, string | null>> | undefined;
}

/**
 * The models to quote and start a request with. It may ask their servers, so they are settled before the course is
 * locked, and the quote's token refuses a start whose models have changed since.
 */
export async function modelForCourse(
  db: Reader,
  course: CourseRef,
  menu: ModelMenu,
  { model: name, request }: { model?: string | undefined; request?: Wishes } = {},
): Promise<CourseModel> {
  const run = await latestRun(db, course.id);
  const last = run && orderOf(run);
  const continues = run !== undefined && !isFinal(run.status) && request?.choices?.drift !== "fresh";
  const model = await menu.pick(db, name, last && { model: last.model, continues });

  const stageModels: StageModels = {};
  for (const { key } of MODEL_STAGES) {
    const [asked, before] = [request?.stageModels?.[key], last?.stageModels[key]];
    if (asked && isSimulated(model)) {
      const message = "A stage cannot have a model of its own in a course that the demo writes.";
      throw badInput("stage-model-with-demo", message, "Choose a real model for the course first.");
    }
    if (asked === null || isSimulated(model)) continue;
    const own = await menu.pickForStage(db, asked, before && { model: before, continues });
    if (own) stageModels[key] = own;
  }
  return Object.keys(stageModels).length > 0 ? { ...model, stageModels } : model;
}

export async function obstacleInConnections(
  db: Reader,
  { model, stageModels }: Lineup,
): Promise<DogearError | undefined> {
  for (const { key, label } of MODEL_STAGES) {
    const own = stageModels[key];
    const obstacle = own && (await obstacleInConnection(db, own));
    if (!obstacle) continue;
    const hint = `It is the model of the stage "${label}". Give that stage another (in a terminal, with \`--stage-model ${key}=default\`).`;
    return badInput(obstacle.code, obstacle.message, hint);
  }
  return obstacleInConnection(db, model);
}
