import { listBriefly } from "@dogear/errors";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { charactersIn, PASSAGE_CHARACTERS } from "@dogear/formats/sources";
import type { Forecast, Outlook } from "@dogear/llm";
import type { Pricing } from "../../kinds/kind.ts";
import type { Course } from "../../model/load-course.ts";
import { roomWanted, roomWithin, type Sharing } from "../../model/share-sections.ts";
import { lessonPrompt } from "../../prompts/lesson.ts";
import type { Guide } from "../../prompts/parts/blueprint.ts";

/** Of an even share of the material, for a card that is yet to be drawn. Some is left out, and some is given twice. */
const SHARE_ASSIGNED: Record<Outlook, number> = { low: 0.3, about: 0.9, high: 1.5 };

const SHARE_UNASSIGNED = 0.2;

/** How much of the sources each lesson's prompt will hold. */
export class PassageSizes {
  readonly #sharing: Sharing;
  /** Stands in for text that is not known yet. */
  readonly #sample: string;
  readonly #total: number;
  readonly #unassigned: number;

  constructor(sharing: Sharing, sample: string) {
    this.#sharing = sharing;
    this.#sample = sample;
    this.#total = charactersIn(sharing.material.sections.filter((section) => !sharing.hidden.has(section)));
    this.#unassigned = this.#total - charactersIn([...new Set([...this.#sharing.assigned.values()].flat())]);
  }

  /** `guide` is what the lesson will have of the blueprint, once any card that is due has been drawn. */
  of(
    forecast: Forecast,
    course: Course,
    entry: LessonEntry,
    guide: Guide | undefined,
  ): ReturnType<Pricing["passagesOf"]> {
    const { outlook } = forecast;
    const assigned = this.#sharing.assigned.get(entry);
    const even = guide?.card ? (this.#total / course.entries.length) * SHARE_ASSIGNED[outlook] : 0;
    const own = Math.round(assigned ? charactersIn(assigned) : even);
    const spare = own === 0 ? this.#total : assigned ? this.#unassigned : this.#total * SHARE_UNASSIGNED;
    // A search may find nothing that bears on a lesson.
    const found = outlook === "low" ? 0 : Math.round(spare);
    const wanted = Math.min(this.#total, own + found, roomWanted(own));
    return {
      characters: wanted,
      within: (lesson) => {
        const known = assigned?.map(({ text }) => text).join("") ?? "";
        const text = known.padEnd(wanted, this.#sample).slice(0, wanted);
        const free =
          wanted > PASSAGE_CHARACTERS ? forecast.roomFor(lessonPrompt(course.setting, lesson), text) : 0;
        const room = roomWithin(own, free);
        return (share) => (text ? [{ source: "", text: text.slice(0, room * share) }] : []);
      },
    };
  }

  /** A warning, if the model has no room for all that these lessons are assigned. */
  shortfall(forecast: Forecast, course: Course, entries: readonly LessonEntry[]): string[] {
    const cramped = entries.filter((entry) => {
      const size = charactersIn(this.#sharing.assigned.get(entry) ?? []);
      const module = course.modules[entry.moduleIndex];
      if (size <= PASSAGE_CHARACTERS || !module) return false;
      const prompt = lessonPrompt(course.setting, { entry, module, before: [], after: [], passages: [] });
      return size > roomWithin(size, forecast.roomFor(prompt, this.#sample));
    });
    if (cramped.length === 0) return [];
    return [
      `The model has no room for all the sections that are assigned to ${listBriefly(cramped.map(({ id }) => `lesson ${id}`))}, ` +
        "and is given the most relevant. To have them all used, move some to other lessons.",
    ];
  }
}
