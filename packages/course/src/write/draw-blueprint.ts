import { codeOf } from "@dogear/errors";
import { type Blueprint, type Drawing, writeBlueprint } from "@dogear/formats/blueprint";
import { BEYOND_THE_MODEL, type Generated, modelId, NO_VALUE, TOO_LARGE } from "@dogear/llm";
import { editedAt, type RunContext, type Written } from "@dogear/state";
import {
  beyondModel,
  blueprintOf,
  cardsOf,
  inOrder,
  isByDemo,
  isEdited,
  isSharedEdited,
  movedByHand,
  sealCard,
  sealShared,
  strayCards,
} from "../model/blueprint.ts";
import { generationOf, isWritten, withoutLabel, written } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import { loadBlueprint } from "../model/load-input.ts";
import { loadMaterial, type Material } from "../model/sections.ts";
import { asksForBlueprint } from "../model/stages.ts";
import { batchesOf, blueprintPlace, cardsDue, type DueCard, requestFor } from "../plan/plan-blueprint.ts";
import { blueprintPrompt, materialRoom } from "../prompts/blueprint.ts";
import { type Job, readText } from "./job.ts";

/** What a model that could not manage a call is asked for instead, once. */
const FEW_CARDS = 2;
/** Times that a server which does not tell its context may turn out to have a smaller one. */
const MOST_SIZINGS = 5;

type Drawn = Generated<Drawing> & { batch: DueCard[]; settlesShared: boolean };

/**
 * Draws the cards that are due, a few modules to a call, each call in the light of those before it. Every call's cards
 * are committed as a revision, so a stop of any kind keeps them, and a replay goes from one revision to the next.
 */
export async function drawBlueprint(job: Job, before: Course, writes: readonly string[]): Promise<Course> {
  const { ctx, order } = job;
  const artist = new Artist(job);
  let course = before;
  /** An answer that a person's edit overtook. It is put into their version, and not paid for again. */
  let overtaken: Drawn | undefined;

  for (;;) {
    const due = cardsDue(course, {
      writes,
      asked: asksForBlueprint(order.only),
      model: order.model,
      options: order.options,
    });
    if (due.length === 0) return course;
    const { documentId: id, path } = blueprintPlace(course);
    const base = generationOf(course.blueprint.head);
    const spec = { id, kind: "blueprint", label: "The blueprint", path, attributes: {}, base, inputs: {} };

    let drawn = overtaken;
    const revision = await ctx.document(spec, async (ctx) => {
      drawn ??= await artist.draw(ctx, course, due);
      return drawn ? commit(ctx, course, due, drawn) : giveUp(ctx, course, modelId(order.model));
    });
    const blueprint = await ctx.query((db) => loadBlueprint(db, course.id, revision));
    if (blueprint.trouble) return ctx.waitForPerson(`${blueprint.trouble} Then resume.`);
    course = { ...course, blueprint };
    const isOurs = blueprint.head?.origin === "model";
    overtaken = isOurs ? undefined : drawn;
    if (isOurs && beyondModel(course)) return course;
  }
}

/** Makes the calls, as large as the model has room for and has shown that it can manage. */
class Artist {
  readonly #job: Job;
  #most: number | undefined;

  constructor(job: Job) {
    this.#job = job;
  }

  /** Undefined if the blueprint is beyond this model. Trouble in reaching it stops the run, as anywhere else. */
  async draw(ctx: RunContext, course: Course, due: DueCard[]): Promise<Drawn | undefined> {
    for (let turn = 1; turn <= MOST_SIZINGS; turn++) {
      const call = await this.#size(ctx, course, due, turn);
      if (!call) return undefined;
      try {
        return await this.#ask(ctx, course, due, call, turn);
      } catch (error) {
        const code = codeOf(error) ?? "";
        if (code === TOO_LARGE) continue;
        if (![...BEYOND_THE_MODEL, ...NO_VALUE].includes(code)) throw error;
        if (call.batch.length <= FEW_CARDS) return undefined;
        this.#most = FEW_CARDS;
      }
    }
    return undefined;
  }

  /** It is saved, because a process that takes over may not yet know what this one has learnt of the model. */
  async #size(ctx: RunContext, course: Course, due: DueCard[], turn: number) {
    const { llm, order } = this.#job;
    const numbers = (batch: DueCard[]) => batch.map(({ entry }) => entry.id);
    const sample = (await this.#material(ctx, course)).shown({ room: 4_000 }) || course.setting.title;
    let fitting: { lessons: string[]; room: number } | null = null;
    for (const batch of batchesOf(due, this.#most)) {
      const prompt = blueprintPrompt(course.setting, await this.#request(ctx, course, due, batch));
      const room = materialRoom(prompt, await llm.roomFor(ctx, prompt, sample), order.model);
      if (room === undefined) continue;
      fitting = { lessons: numbers(batch), room };
      break;
    }
    const inputs = [modelId(order.model), numbers(due)];
    const size = await ctx.step(`share-out:${turn}`, inputs, () => fitting);
    return size && { batch: due.filter(({ entry }) => size.lessons.includes(entry.id)), room: size.room };
  }

  async #ask(
    ctx: RunContext,
    course: Course,
    due: DueCard[],
    { batch, room }: { batch: DueCard[]; room: number },
    turn: number,
  ): Promise<Drawn> {
    const material = await this.#material(ctx, course);
    const request = await this.#request(ctx, course, due, batch);
    const shown = material.shown({ room, without: blueprintOf(course).notForLearners });
    const prompt = blueprintPrompt(course.setting, { ...request, material: shown });
    const lessons = batch.map(({ entry, fromText }) => [entry.title, entry.details, fromText]);
    const { value, model } = await this.#job.llm.value(ctx, `cards:${turn}`, lessons, prompt);

    const figures = new Set(material.sections.flatMap((section) => section.figures.map(({ path }) => path)));
    const setAside = new Set(material.named(blueprintOf(course).notForLearners));
    const isOffered = (id: string) => material.named([id]).some((section) => !setAside.has(section));
    const cards = value.cards.map((card) => ({
      ...card,
      sections: [...new Set(card.sections.map((id) => id.replace(/^\[|\]$/g, "")))].filter(isOffered),
      figures: card.figures.filter((path) => figures.has(path)),
    }));
    return { value: { ...value, cards }, model, batch, settlesShared: !request.shared };
  }

  async #request(ctx: RunContext, course: Course, due: DueCard[], batch: DueCard[]) {
    const lessons = await ctx.each(batch, { concurrency: 4 }, async ({ entry, head, fromText }) => ({
      entry,
      text: fromText && isWritten(head) ? await readText(ctx, head) : undefined,
    }));
    return { ...requestFor(course, due, this.#job.order.model), batch: lessons };
  }

  #material(ctx: RunContext, course: Course): Promise<Material> {
    return ctx.query((db) => loadMaterial(db, course));
  }
}

/** The blueprint with a call's cards in it. What a person has written stays. */
async function commit(ctx: RunContext, course: Course, due: DueCard[], drawn: Drawn): Promise<Written> {
  const { value, model, batch, settlesShared } = drawn;
  const by = { demo: model === "demo" };
  const cards = new Map(cardsOf(course));
  for (const [index, slot] of batch.entries()) {
    const { entry } = slot;
    const [drawing, old] = [value.cards[index], cards.get(entry)];
    if (!drawing || !due.some((each) => each.entry === entry)) continue;
    const previous = course.entries[course.entries.indexOf(entry) - 1];
    const before = drawing.before || ((previous && cards.get(previous)?.after) ?? "");
    // It was told to end where a settled card begins. In the same words, so that the two are seen to meet.
    const next = course.entries[course.entries.indexOf(entry) + 1];
    const isBound = next && !slot.fromText && !due.some((each) => each.entry === next);
    const after = (isBound && cards.get(next)?.before) || drawing.after;
    const card = sealCard(course, slot, { ...drawing, before, after, lesson: "", title: "", seal: "" }, by);
    cards.set(
      entry,
      old && movedByHand(old) ? { ...card, sections: old.sections, figures: old.figures } : card,
    );
  }

  const was = blueprintOf(course);
  const { example, conventions, leftOut } = value;
  const shared =
    settlesShared && !isSharedEdited(was) ? sealShared({ ...was, example, conventions, leftOut }, by) : was;
  const next = { ...shared, cards: [...inOrder(course, cards), ...strayCards(course).filter(isEdited)] };
  return fileOf(ctx, course, next, model);
}

/** The lessons are written from what there is. The note keeps this model from being paid to fail again at each resume. */
async function giveUp(ctx: RunContext, course: Course, model: string): Promise<Written> {
  const file = await fileOf(ctx, course, blueprintOf(course), model);
  return { ...file, notes: { ...file.notes, beyond: model } };
}

async function fileOf(
  ctx: RunContext,
  { blueprint }: Course,
  next: Blueprint,
  model: string,
): Promise<Written> {
  const earlier = blueprint.good ? await readText(ctx, blueprint.good.revision) : "";
  const value = writeBlueprint(next, withoutLabel(earlier));
  const simulated = model === "demo" || next.cards.some(isByDemo);
  // A person's cards and marks live on in it, and so a restore to before them keeps it.
  const notes = { editedAt: String(blueprint.good ? editedAt(blueprint.good.revision) : 0) };
  return { ...written("yaml", { value, model: simulated ? "demo" : model }, notes), author: model };
}
