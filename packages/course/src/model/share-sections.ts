import { addTo } from "@dogear/basics";
import { listBriefly } from "@dogear/errors";
import { type LessonEntry, textsIn } from "@dogear/formats/curriculum";
import { bestPartOf, openSearch, PASSAGE_CHARACTERS, type Search, thatFit } from "@dogear/formats/sources";
import type { Reader } from "@dogear/state";
import { blueprintOf, cardsOf, sharingOf } from "./blueprint.ts";
import type { Course } from "./load-course.ts";
import type { Role } from "./section-roles.ts";
import { type Figure, loadMaterial, type Material, type MaterialSection } from "./sections.ts";

/** The most that a lesson is given, however large the model's context. In characters: about 50 pages. */
const MOST_ASSIGNED = 120_000;
/** Less of a section than this is not worth giving. */
const LEAST_PART = 100;

/** Which of today's sections the blueprint gives to which lesson, and which it keeps from them all. */
export class Sharing {
  readonly material: Material;
  /** Those that are not for learners. */
  readonly hidden = new Set<MaterialSection>();
  /** Of each lesson that has a card, in the order of the sources. */
  readonly assigned = new Map<LessonEntry, MaterialSection[]>();
  readonly #course: Course;

  constructor(course: Course, material: Material) {
    this.material = material;
    this.#course = course;
    const named = new Map<string, LessonEntry[]>();
    for (const [entry, card] of cardsOf(course)) {
      this.assigned.set(entry, []);
      for (const id of new Set(card.sections)) addTo(named, id, entry);
    }
    const barred = new Set(blueprintOf(course).notForLearners);
    // A second copy of a file must not bring back what was marked in the first.
    const marked = new Set(material.named([...barred]).map(({ digest }) => digest));
    for (const section of material.sections) {
      const id = [section.id, ...section.formerIds].find((each) => named.has(each)) ?? "";
      if (marked.has(section.digest)) this.hidden.add(section);
      else for (const entry of named.get(id) ?? []) this.assigned.get(entry)?.push(section);
    }
  }

  /** Indexes the material, and gives what there is for each lesson. */
  async offers(): Promise<(entry: LessonEntry) => Offer> {
    const search = await searchFor(this.material, this.#course.entries);
    const taken = new Set([...this.assigned.values()].flat());
    const visible = this.material.sections.filter((section) => !this.hidden.has(section));
    const figures = new Map(visible.flatMap(({ figures }) => figures.map((figure) => [figure.path, figure])));
    const cards = cardsOf(this.#course);
    const order = new Map(visible.map((section, index) => [section, index]));

    return (entry) => {
      const assigned = this.assigned.get(entry);
      const query = queryOf(entry);
      const relevant = search(query).filter((section) => !this.hidden.has(section));
      const [own, card] = [new Set(assigned), cards.get(entry)];
      return {
        card: card && sharingOf(card),
        query,
        assigned: [...new Set([...relevant.filter((section) => own.has(section)), ...own])],
        // What belongs to another lesson would be taught twice.
        found: relevant.filter((section) => own.size === 0 || !taken.has(section)),
        figures: card?.figures.flatMap((path) => figures.get(path) ?? []) ?? [],
        order,
      };
    };
  }
}

function queryOf({ title, details }: LessonEntry): string {
  return [title, ...textsIn(details)].join(" ");
}

const searches = new WeakMap<
  Material,
  { entries: LessonEntry[]; search: Promise<Search<MaterialSection>> }
>();

function searchFor(material: Material, entries: LessonEntry[]): Promise<Search<MaterialSection>> {
  const known = searches.get(material);
  if (known?.entries === entries) return known.search;
  const search = openSearch(material.sections, entries.map(queryOf));
  searches.set(material, { entries, search });
  return search;
}

/** What there is for one lesson, before it is known how much its model has room for. */
export interface Offer {
  /** `sharingOf` its card, if it has one. */
  card: string | undefined;
  query: string;
  /** Each of these lists has the most relevant first. */
  assigned: MaterialSection[];
  found: MaterialSection[];
  /** Those that its card names. */
  figures: Figure[];
  order: ReadonlyMap<MaterialSection, number>;
}

export interface Chosen {
  section: MaterialSection;
  role: Role;
  /** As much of it as the model is sent. */
  text: string;
}

/** How much room a lesson could use, when its assigned sections come to `size` characters. */
export function roomWanted(size: number): number {
  return Math.min(MOST_ASSIGNED, size + PASSAGE_CHARACTERS);
}

/** The same with a model that has so much `free`. Below the least, the whole prompt is made shorter, not these alone. */
export function roomWithin(size: number, free: number): number {
  return Math.max(PASSAGE_CHARACTERS, Math.min(roomWanted(size), free));
}

/** A lesson's assigned sections, whole, as far as there is room, and what a search finds only to fill up a little. */
export function chooseSections({ assigned, found, query, order }: Offer, room: number): Chosen[] {
  const whole = new Set(thatFit(assigned, room).map(({ text }) => text));
  const used = [...whole].reduce((sum, text) => sum + text.length, 0);
  const chosen = assigned.map(
    (section): Chosen =>
      whole.has(section.text)
        ? { section, role: "assigned", text: section.text }
        : { section, role: "unfit", text: "" },
  );

  const unfit = chosen.find(({ role }) => role === "unfit");
  const left = unfit ? room - used : Math.min(room - used, PASSAGE_CHARACTERS);
  const fresh = found.filter(({ text }) => !whole.has(text));
  const [best] = fresh;
  if (unfit && left >= LEAST_PART) {
    Object.assign(unfit, { role: "cut", text: bestPartOf(unfit.section.text, query, left) });
  } else if (best && chosen.length === 0 && best.text.length > left && left >= LEAST_PART) {
    chosen.push({ section: best, role: "found", text: bestPartOf(best.text, query, left) });
  } else if (!unfit) {
    for (const section of thatFit(fresh, left)) chosen.push({ section, role: "found", text: section.text });
  }
  return chosen.sort((a, b) => (order.get(a.section) ?? 0) - (order.get(b.section) ?? 0));
}

/** "sources/talk.pdf, page 12: Oven spring" */
export function nameOfSection({
  path,
  place,
  heading,
}: Pick<MaterialSection, "path" | "place" | "heading">): string {
  return `${path}${place && `, ${place}`}: ${heading}`;
}

/** A mistyped id bars nothing, and the section that was meant would be sent. */
export async function describeStrayMarks(db: Reader, course: Course): Promise<string[]> {
  const { notForLearners } = blueprintOf(course);
  if (notForLearners.length === 0) return [];
  const material = await loadMaterial(db, course);
  const stray = notForLearners.filter((id) => material.named([id]).length === 0);
  if (stray.length === 0) return [];
  return [
    `The blueprint marks ${listBriefly(stray)} as not for learners, but the material has no such section. Correct that under notForLearners, or remove it if the section is gone.`,
  ];
}
