import type { Database } from "@dogear/db";
import { sectionsOf } from "@dogear/formats/sources";
import { decodeText, endsInCode } from "@dogear/formats/text";
import { listDocuments, type Reader, type RevisionView, readContent } from "@dogear/state";
import { LRUCache } from "lru-cache";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { FilesByLink } from "../../model/images.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { requireSource } from "../../model/material.ts";
import { Readings } from "../../model/readings.ts";
import { type MaterialFile, materialFile } from "./material-view.ts";

/** What was read from one source. */
export interface SourceView extends MaterialFile {
  /** When a web page was last fetched. */
  fetchedAt: string | undefined;
  /** The paths of the pictures that its text shows. */
  figures: string[];
}

/** Little enough to draw at once. */
const PART_CHARACTERS = 20_000;

/** A source with the whole of the text that a model gets. */
export async function sourceView(db: Database, course: CourseRef, path: string) {
  const { view, text } = await findSource(db, course, path);
  return { ...view, text: text ? decodeText(await readContent(db.prisma, text)) : "" };
}

/** A source with one part of its text: the one of that number, from 1, or else the one that holds that section. */
export async function sourcePart(
  db: Database,
  course: CourseRef,
  { path, part, section }: { path: string; part?: number | undefined; section?: string | undefined },
) {
  const { view, text } = await findSource(db, course, path);
  const parts = text ? await partsOf(db.prisma, text) : [];
  const holding = parts.findIndex((each) =>
    each.passages.some(({ ids }) => ids.some((id) => id === section)),
  );
  const index = Math.max(0, Math.min(part === undefined ? holding : part - 1, parts.length - 1));
  return {
    ...view,
    part: index + 1,
    /** How each begins: its place, or else its heading. */
    parts: parts.map(({ opening }) => opening),
    passages: parts[index]?.passages ?? [],
  };
}

async function findSource(db: Database, course: CourseRef, path: string) {
  await screenCourse(db, course);
  const documents = await listDocuments(db.prisma, course.id);
  const file = requireSource(documents, path);
  const reading = new Readings(documents).of(file);
  const { text } = reading;
  const files = new FilesByLink(documents);
  const links = text
    ? [
        ...(text.provenance.notes.figures?.split(" ") ?? []),
        ...(sourceTextAttributes.decode(text.attributes).links ?? []),
      ]
    : [];
  const view: SourceView = {
    ...materialFile(file, reading),
    fetchedAt: file.attributes.fetchedAt,
    figures: [...new Set(links.flatMap((link) => files.find(file.path, link)?.path ?? []))],
  };
  return { view, text };
}

interface Part {
  opening: string;
  /** Each is a section, or several where one ends inside a table, a list or code, which must be drawn whole. */
  passages: { ids: string[]; text: string }[];
}

/** A person who pages through a long source has it split once. */
const recent = new LRUCache<string, Part[]>({ max: 4, ttl: 10 * 60_000, ttlAutopurge: true });

async function partsOf(db: Reader, revision: RevisionView): Promise<Part[]> {
  const key = `${revision.documentId} ${revision.position}`;
  const known = recent.get(key);
  if (known) return known;
  const whole = decodeText(await readContent(db, revision));
  const sections = await sectionsOf({ path: revision.path, text: whole });
  const parts: Part[] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const [index, { id, heading, place, start }] of sections.entries()) {
    // Up to the next one, so that the parts leave out nothing that lies between two sections.
    const text = whole.slice(index === 0 ? 0 : start, sections[index + 1]?.start);
    const before = parts.at(-1)?.passages.at(-1);
    const goesOn = before !== undefined && (!before.text.endsWith("\n\n") || endsInCode(before.text));
    if (size >= PART_CHARACTERS * (goesOn ? 3 : 1)) {
      parts.push({ opening: [place, heading].filter(Boolean).join(" · "), passages: [{ ids: [id], text }] });
      size = 0;
    } else if (goesOn) {
      before.ids.push(id);
      before.text += text;
    } else parts.at(-1)?.passages.push({ ids: [id], text });
    size += text.length;
  }
  recent.set(key, parts);
  return parts;
}
