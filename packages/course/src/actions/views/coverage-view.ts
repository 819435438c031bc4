import type { Database } from "@dogear/db";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { charactersIn, givingWay, wordingOf } from "@dogear/formats/sources";
import { onceFor } from "@dogear/formats/text";
import type { Reader, RevisionView } from "@dogear/state";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { isFile, isWritten, ofKind } from "../../model/documents.ts";
import { givenRecordOf, traceGiven } from "../../model/given.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import type { Role } from "../../model/section-roles.ts";
import { loadMaterial, type MaterialSection } from "../../model/sections.ts";
import { chooseSections, roomWanted, Sharing } from "../../model/share-sections.ts";

/** Where a section is, for a link to it. */
export interface SectionPlace extends Pick<MaterialSection, "id" | "path" | "heading" | "place"> {
  /** Its source's. Undefined once the course no longer has that file. */
  documentId: string | undefined;
}

/** A section that a lesson was given. */
export interface GivenSection extends SectionPlace {
  role: Role;
  /** What has happened to it since, if anything. */
  since: "changed" | "gone" | undefined;
}

export interface CoveredSection extends SectionPlace {
  opening: string;
  characters: number;
  standing: "covered" | "uncovered" | "not-for-learners";
  /** By their numbers. For a lesson that has no record of what it was given, what it would be given. */
  lessons: { id: string; role: Role }[];
}

export interface CoveringLesson extends Pick<LessonEntry, "id" | "title"> {
  documentId: string;
  /** Only such a lesson can have sections moved to it. */
  hasCard: boolean;
  /** Null if it is not written, or was not written from sections. */
  given: GivenSection[] | null;
}

/** Which lessons each section of the material reaches. */
export interface Coverage {
  sections: CoveredSection[];
  lessons: CoveringLesson[];
}

const OPENING_LENGTH = 160;

export async function coverageView(db: Database, ref: CourseRef): Promise<Coverage> {
  await screenCourse(db, ref);
  const course = await loadCourse(db.prisma, ref);
  const sharing = new Sharing(course, await loadMaterial(db.prisma, course));
  const { material, hidden, assigned } = sharing;
  const offerTo = await sharing.offers();
  const placeOf = placesIn(course);
  const giveWay = givingWay();

  const reached = new Map(material.sections.map((section) => [section, new Map<string, Role>()]));
  const lessons: CoveringLesson[] = [];
  for (const { entry, documentId, head } of pairLessons(course).slots) {
    const reach = (section: MaterialSection, role: Role) => reached.get(section)?.set(entry.id, role);
    const record = isWritten(head) ? givenRecordOf(head) : undefined;
    const own = assigned.get(entry);
    if (record) {
      for (const section of own ?? []) reach(section, "later");
      for (const { now, role } of await traceGiven(db.prisma, material, record))
        for (const section of now)
          if (role === "found" || !own || own.includes(section)) reach(section, role);
    } else {
      for (const { section, role } of chooseSections(offerTo(entry), roomWanted(charactersIn(own ?? []))))
        reach(section, role);
    }
    const given = (await givenView(db.prisma, course, head)) ?? null;
    lessons.push({ id: entry.id, title: entry.title, documentId, hasCard: own !== undefined, given });
    await giveWay();
  }

  const sections: CoveredSection[] = [];
  for (const [section, roles] of reached) {
    const isCovered = [...roles.values()].some((role) => role !== "unfit");
    sections.push({
      ...placeOf(section),
      opening: openingOf(section),
      characters: section.text.length,
      standing: hidden.has(section) ? "not-for-learners" : isCovered ? "covered" : "uncovered",
      lessons: hidden.has(section) ? [] : Array.from(roles, ([id, role]) => ({ id, role })),
    });
    await giveWay();
  }
  return { sections, lessons };
}

/** Its first words, without its heading and most of its markup. */
function openingOf({ text }: MaterialSection): string {
  const body = text.slice(0, 1_000).replace(/^\s*---\n.*?\n---\n|^(?:#{1,6} |:::|```)[^\n]*/gms, "");
  const plain = body.replace(/\]\([^)]*\)|!?\[|[*`]|^- /gm, "");
  return wordingOf(plain).slice(0, OPENING_LENGTH).toWellFormed();
}

/** The sections that a lesson was given, where they are today. One of a private file is not even named. */
export async function givenView(
  db: Reader,
  course: Course,
  head: RevisionView | undefined,
): Promise<GivenSection[] | undefined> {
  const record = isWritten(head) ? givenRecordOf(head) : undefined;
  if (!record) return undefined;
  const placeOf = placesIn(course);
  const traced = await traceGiven(db, await loadMaterial(db, course), record);
  const given = traced.flatMap(({ was, now, changed, role }) =>
    (now.length > 0 || !was ? now : [was]).map(
      (section): GivenSection => ({
        ...placeOf(section),
        role,
        since: !changed ? undefined : now.length > 0 ? "changed" : "gone",
      }),
    ),
  );
  return [...new Map(given.map((section) => [section.id, section])).values()];
}

const placesIn = onceFor((course: Course) => {
  const sources = ofKind(course.documents, "source").filter(isFile);
  const ids = new Map(sources.map(({ path, documentId }) => [path, documentId]));
  return ({ id, path, heading, place }: Omit<SectionPlace, "documentId">): SectionPlace => ({
    id,
    path,
    heading,
    place,
    documentId: ids.get(path),
  });
});
