import { setImmediate as letOthersRun } from "node:timers/promises";
import { openLikenessSearch, openSearch, type Search, splitText } from "@dogear/formats/sources";
import { decodeText, textDigest } from "@dogear/formats/text";
import { currentRevision, oneAtATime, type Reader, readEach } from "@dogear/state";
import type { FinishedLesson } from "../kinds/kind.ts";
import { withoutLabel } from "../model/documents.ts";
import type { FindingKind } from "../model/findings.ts";
import { givenRecordOf, traceGiven } from "../model/given.ts";
import { sourceTexts } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { loadMaterial, type MaterialSection } from "../model/sections.ts";
import { Sharing } from "../model/share-sections.ts";
import { CHECK_SIZES, type Evidence, type Excerpt } from "../prompts/fact-check.ts";

/** A document that the fact check may quote, and the kind of finding that such a quotation makes. */
export interface Exhibit {
  kind: Extract<FindingKind, "contradicted" | "lessons" | "blueprint">;
  documentId: string;
  /** A source's path, or a lesson's title. */
  name: string;
  text: string;
  digest: string;
}

export interface ReadLesson extends FinishedLesson {
  text: string;
  exhibit: Exhibit;
}

/** The lessons that a run is to check, and what they are held against. */
export interface ToCheck {
  course: Course;
  lessons: ReadLesson[];
  exhibits: Exhibits;
}

interface Passage {
  exhibit: Exhibit;
  text: string;
  section?: MaterialSection;
}

/** What the searches for one text have found. `lessons` is given the share of their room that is left. */
interface Finds {
  sources: Passage[];
  lessons(share: number): (Passage & Excerpt)[];
}

/** A lesson is searched for in this many stretches, so that a claim made in passing finds its passage too. */
const STRETCHES = 10;
const LESSON_PASSAGE = 700;
const SHORTEST_EXCERPT = 200;
/** Of the room for other lessons. The end of the one before says where the running example stands. */
const ENDING_SHARE = 0.4;
/** A lesson is held against at least this many on either side. A search of thousands for each would take hours. */
const REACH = 40;

/**
 * Chooses what each lesson is held against: its sections and others that a search finds, the end of the lesson before it, and what the other
 * lessons say on its subjects. That has a fixed size, so the price of a check grows only with the number of lessons.
 */
export class Exhibits {
  /** Those that are intact, in teaching order. */
  readonly lessons: ReadLesson[];
  readonly #sharing: Sharing;
  readonly #sections: ReadonlyMap<MaterialSection, Passage>;
  readonly #searchSources: Search<Passage>;
  readonly #neighbourhoods = new Map<number, Promise<Search<Passage>>>();
  /** Side by side, the searches of eight lessons would all end together, and no call could begin before that. */
  readonly #lessonByLesson = oneAtATime();
  readonly #foundAhead = new Map<ReadLesson, Promise<Finds>>();

  static async open(db: Reader, course: Course, finished: readonly FinishedLesson[]): Promise<Exhibits> {
    const sources = new Map<string, Exhibit>();
    for await (const [{ path, documentId, provenance }, bytes] of readEach(db, sourceTexts(course)))
      if (bytes) sources.set(path, exhibitOf("contradicted", documentId, path, bytes, provenance.notes.text));

    const lessons: ReadLesson[] = [];
    const revisions = finished.map((lesson) => ({ ...lesson.revision, lesson }));
    for await (const [{ lesson, documentId }, bytes] of readEach(db, revisions)) {
      const exhibit = bytes && exhibitOf("lessons", documentId, lesson.title, bytes);
      if (exhibit) lessons.push({ ...lesson, text: exhibit.text, exhibit });
    }

    const sharing = new Sharing(course, await loadMaterial(db, course));
    const sections = new Map<MaterialSection, Passage>();
    for (const section of sharing.material.sections) {
      const exhibit = sources.get(section.path);
      // A finding's reason goes to the lesson's writer with Fix, so what is not for learners is no evidence.
      if (exhibit && !sharing.hidden.has(section))
        sections.set(section, { exhibit, text: section.text, section });
    }
    return new Exhibits(lessons, sharing, sections, await openSearch([...sections.values()]));
  }

  private constructor(
    lessons: ReadLesson[],
    sharing: Sharing,
    sections: ReadonlyMap<MaterialSection, Passage>,
    searchSources: Search<Passage>,
  ) {
    this.lessons = lessons;
    this.#sharing = sharing;
    this.#sections = sections;
    this.#searchSources = searchSources;
  }

  /** Begins the searches for these lessons' whole texts, so that they are done by the time they are asked for. */
  searchAhead(lessons: readonly ReadLesson[]): void {
    for (const lesson of lessons) this.#foundAhead.set(lesson, this.#search(lesson, lesson.text));
  }

  /** For `text`, which is all of the lesson or a part. */
  async bearingOn(db: Reader, lesson: ReadLesson, text: string) {
    const given = await this.#givenTo(db, lesson);
    const ahead = text === lesson.text ? this.#foundAhead.get(lesson) : undefined;
    const { sources: found, lessons } = await (ahead ?? this.#search(lesson, text));
    const sources = this.#fromSources(given, found);
    const evidence = (share: number): Evidence => ({
      sources: within(sources, CHECK_SIZES.sources * share).sort((a, b) => a.order - b.order),
      lessons: within(lessons(share), CHECK_SIZES.lessons * share),
    });
    const from = [...sources, ...lessons(1)].map(({ exhibit }) => exhibit);
    return { evidence, from, sections: sources.flatMap(({ section }) => section ?? []) };
  }

  #search(lesson: ReadLesson, text: string): Promise<Finds> {
    return this.#lessonByLesson(async () => ({
      sources: await inTurn(this.#searchSources, text),
      lessons: await this.#fromLessons(lesson, text),
    }));
  }

  async #givenTo(db: Reader, { revision }: ReadLesson): Promise<Passage[]> {
    const record = givenRecordOf(await currentRevision(db, revision.documentId));
    const traced = record ? await traceGiven(db, this.#sharing.material, record) : [];
    return traced.flatMap(({ now }) => now.flatMap((section) => this.#sections.get(section) ?? []));
  }

  #fromSources(given: readonly Passage[], found: readonly Passage[]) {
    const all = [...this.#sections.values()];
    const fitsWhole = all.reduce((size, each) => size + each.text.length, 0) <= CHECK_SIZES.sources;
    // The best finds come first, since a small context may have room for nothing else.
    const wanted = new Set([...found.slice(0, STRETCHES / 2), ...given, ...found, ...(fitsWhole ? all : [])]);
    return within(
      [...wanted].map((each) => ({ ...each, from: each.exhibit.name, order: all.indexOf(each) })),
      CHECK_SIZES.sources,
    );
  }

  async #fromLessons(lesson: ReadLesson, text: string): Promise<Finds["lessons"]> {
    const place = this.lessons.indexOf(lesson);
    const search = await this.#neighbourhood(Math.floor(place / REACH));
    const others = (query: string) => search(query).filter(({ exhibit }) => exhibit !== lesson.exhibit);
    const related = within(await inTurn(others, text), CHECK_SIZES.lessons).map((passage) => {
      const isEarlier = this.lessons.findIndex(({ exhibit }) => exhibit === passage.exhibit) < place;
      return {
        ...passage,
        from: `From ${isEarlier ? "an earlier" : "a later"} lesson, "${passage.exhibit.name}"`,
      };
    });
    const exhibit = this.lessons[place - 1]?.exhibit;
    if (!exhibit) return () => related;
    return (share) => {
      const ending = withoutLabel(exhibit.text).slice(-Math.ceil(CHECK_SIZES.lessons * share * ENDING_SHARE));
      const from = `The end of the lesson before, "${exhibit.name}"`;
      return [{ exhibit, from, text: ending }, ...related.filter((each) => !ending.includes(each.text))];
    };
  }

  #neighbourhood(block: number): Promise<Search<Passage>> {
    const near = this.lessons.slice(Math.max(0, block - 1) * REACH, (block + 2) * REACH);
    const exhibits = near.map(({ exhibit }) => exhibit);
    const search = this.#neighbourhoods.get(block) ?? openLikenessSearch(passagesOf(exhibits));
    this.#neighbourhoods.set(block, search).delete(block - 2);
    return search;
  }
}

function exhibitOf(
  kind: Exhibit["kind"],
  documentId: string,
  name: string,
  bytes: Uint8Array,
  digest?: string,
): Exhibit {
  const text = decodeText(bytes);
  return { kind, documentId, name, text, digest: digest ?? textDigest(text) };
}

function passagesOf(exhibits: readonly Exhibit[]): Passage[] {
  return exhibits.flatMap((exhibit) =>
    splitText(exhibit.text, LESSON_PASSAGE).map((text) => ({ exhibit, text: text.trim() })),
  );
}

/** The best passage for each stretch of a text, then the second best, so that a cut at any length leaves each its share. */
async function inTurn(search: Search<Passage>, text: string): Promise<Passage[]> {
  const ranked: [rank: number, passage: Passage][] = [];
  for (const stretch of splitText(text, Math.max(SHORTEST_EXCERPT, text.length / STRETCHES))) {
    ranked.push(...search(stretch).slice(0, STRETCHES).entries());
    await letOthersRun();
  }
  return [
    ...new Map(ranked.sort(([a], [b]) => a - b).map(([, passage]) => [passage.text, passage])).values(),
  ];
}

function within<Item extends Passage>(passages: readonly Item[], characters: number): Item[] {
  let room = Math.floor(characters);
  return passages.flatMap((passage) => {
    if (room < Math.min(SHORTEST_EXCERPT, passage.text.length)) return [];
    const text = passage.text.slice(0, room);
    room -= text.length;
    return [{ ...passage, text }];
  });
}
