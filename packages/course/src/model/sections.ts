import { followSections, givingWay, type Section, sectionsOf, wordingOf } from "@dogear/formats/sources";
import { decodeText, normaliseText, onceFor } from "@dogear/formats/text";
import { digest, listRevisions, type Reader, type RevisionView, readEach } from "@dogear/state";
import { LRUCache } from "lru-cache";
import { isWritten, ofKind } from "./documents.ts";
import { FilesByLink, isImagePath } from "./images.ts";
import { sourceTexts } from "./inputs.ts";
import type { Course } from "./load-course.ts";

export interface Figure {
  /** From the top of the course. */
  path: string;
  caption: string;
}

/** A section of today's material. */
export interface MaterialSection extends Section {
  /** The checksums of its source's file, and of the text that was read from that. */
  file: string;
  reading: string;
  figures: Figure[];
  /** The ids that it, or what it grew out of, has had, newest first. */
  formerIds: string[];
}

/** A text that was once taken from a source, and is not among today's material. */
export interface FormerReading {
  revision: RevisionView;
  /** The checksum of the file that it was taken from. Two readings of the same bytes share it. */
  file: string;
}

/** A course's material as sections. It is shared through a cache, so nothing in it is ever changed. */
export class Material {
  readonly sections: readonly MaterialSection[];
  /** Today's texts by their checksums, each with that of its file. */
  readonly readings: ReadonlyMap<string, string>;
  /** By checksum, newest first. A private file's are not among them. */
  readonly former: ReadonlyMap<string, FormerReading>;
  /** Texts that fail their checksum, and so have no sections here. */
  readonly damaged: readonly RevisionView[];

  constructor(parts: Pick<Material, "sections" | "readings" | "former" | "damaged">) {
    this.sections = parts.sections;
    this.readings = parts.readings;
    this.former = parts.former;
    this.damaged = parts.damaged;
  }

  /** The sections that these ids mean today, whatever has been renamed or cut anew since they were written down. */
  named(ids: readonly string[]): MaterialSection[] {
    if (ids.length === 0) return [];
    const wanted = new Set(ids);
    return this.sections.filter(
      ({ id, formerIds }) => wanted.has(id) || formerIds.some((each) => wanted.has(each)),
    );
  }

  /**
   * The sections under their ids, for a model to share out. Where they do not fit in `room`, each is cut to the same
   * length, down to its id alone.
   */
  shown({ room, without = [] }: { room: number; without?: readonly string[] }): string {
    const hidden = new Set(this.named(without));
    const entries = entriesOf(this).filter(({ section }) => !hidden.has(section));
    const sizeOf = (parts: string[]) => parts.reduce((size, part) => size + part.length + 3, 0);
    const free = room - sizeOf(entries.map(({ id, label }) => id + label));
    if (free < 0)
      return evenly(entries, room / (sizeOf(entries.map(({ id }) => id)) || 1))
        .map(({ id }) => id)
        .join("\n");

    const longest = fairShare(
      entries.map(({ text }) => text.length),
      free,
    );
    const cut = (text: string) =>
      `${wordingOf(text.slice(0, 2 * longest + 200))
        .slice(0, Math.max(0, longest - 1))
        .toWellFormed()}…`;
    return entries
      .map(({ id, label, text }) => `${id}${label}\n${text.length > longest ? cut(text) : text}`)
      .join("\n\n");
  }
}

/** A price asks for them at each of the blueprint's calls. */
const entriesOf = onceFor(({ sections }: Material) =>
  sections.map((section) => ({
    section,
    id: `[${section.id}]`,
    label: [
      section.place && ` (${section.place})`,
      ...section.figures.map(({ path, caption }) => `\nFigure ${path}: ${caption}`),
    ].join(""),
    text: section.text.trim(),
  })),
);

/** A share of a list, from all along it. */
function evenly<Item>(items: Item[], share: number): Item[] {
  return items.filter(
    (_, index) => share >= 1 || Math.floor((index + 1) * share) > Math.floor(index * share),
  );
}

/** The most that each may have, when what the short ones leave goes to the long ones. */
function fairShare(lengths: number[], room: number): number {
  let left = room;
  for (const [index, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return Number.POSITIVE_INFINITY;
}

/** In characters. */
const CACHED = 100_000_000;
const lengthOf = (sections: readonly Section[]) =>
  sections.reduce((size, { text }) => size + text.length, 1_000);
const splits = new LRUCache<string, Section[]>({ maxSize: CACHED, sizeCalculation: lengthOf });
const materials = new LRUCache<string, Material>({
  max: 200,
  maxSize: CACHED,
  sizeCalculation: ({ sections }) => lengthOf(sections),
});

function checksumOf({ sha256 }: RevisionView): string {
  return Buffer.from(sha256).toString("hex", 0, 6);
}

/** The sections of each text that is intact. */
export async function readSections(
  db: Reader,
  texts: readonly RevisionView[],
): Promise<Map<RevisionView, Section[]>> {
  const keyOf = (text: RevisionView) => `${checksumOf(text)}${text.path}`;
  const found = new Map<RevisionView, Section[]>();
  for (const text of texts) {
    const known = splits.get(keyOf(text));
    if (known) found.set(text, known);
  }
  for await (const [text, bytes] of readEach(
    db,
    texts.filter((each) => !found.has(each)),
  )) {
    if (!bytes) continue;
    const sections = await sectionsOf({ path: text.path, text: decodeText(bytes) });
    splits.set(keyOf(text), sections);
    found.set(text, sections);
  }
  return found;
}

export async function loadMaterial(db: Reader, course: Course): Promise<Material> {
  const texts = sourceTexts(course);
  const images = course.documents.filter(({ path, attributes }) => isImagePath(attributes.figure ?? path));
  const everyText = ofKind(course.documents, "source-text");
  const key = digest([
    course.id,
    ...[texts, everyText, images].map((list) => list.map(({ position }) => position)),
  ]);
  const known = materials.get(key);
  if (known) return known;

  const history = everyText.length > 0 ? await readingsOf(db, course) : [];
  const today = new Set(texts.map(({ position }) => position));
  const current = history.filter(({ revision }) => today.has(revision.position));
  const readings = new Map(current.map(({ revision, file }) => [checksumOf(revision), file]));
  const read = await readSections(db, texts);
  const files = new FilesByLink(images);
  const giveWay = givingWay();
  const sections: MaterialSection[] = [];
  for (const text of texts) {
    const reading = checksumOf(text);
    const file = readings.get(reading) ?? "";
    for (const section of read.get(text) ?? []) {
      sections.push({ ...section, file, reading, figures: figuresIn(section, files), formerIds: [] });
      await giveWay();
    }
  }

  const former = new Map<string, FormerReading>();
  // The same text under an earlier name had other ids.
  const traced = new Set(texts.map((text) => checksumOf(text) + text.path));
  for (const reading of history) {
    const { revision } = reading;
    const checksum = checksumOf(revision);
    if (!readings.has(checksum) && !former.has(checksum)) former.set(checksum, reading);
    if (traced.size === traced.add(checksum + revision.path).size) continue;
    const earlier = (await readSections(db, [revision])).get(revision) ?? [];
    for (const [{ id }, heirs] of await followSections(earlier, sections))
      for (const heir of heirs) if (id !== heir.id && !heir.formerIds.includes(id)) heir.formerIds.push(id);
  }

  const material = new Material({
    sections,
    readings,
    former,
    damaged: texts.filter((text) => !read.has(text)),
  });
  if (material.damaged.length === 0) materials.set(key, material);
  return material;
}

/** Every text that was ever taken from a source, newest first. */
async function readingsOf(db: Reader, course: Course): Promise<FormerReading[]> {
  const files = new Map<string, string>();
  const readings: FormerReading[] = [];
  for (const revision of (await listRevisions(db, course.id)).filter(isWritten)) {
    if (revision.kind === "source") files.set(revision.path, checksumOf(revision));
    if (revision.kind === "source-text")
      readings.push({ revision, file: files.get(revision.path) ?? checksumOf(revision) });
  }
  return readings.reverse();
}

/** With the caption that Pandoc's Markdown puts after it. */
const IMAGE =
  /!\[((?:\\.|[^\]\\]){0,1000})\]\((?:<([^>\n]{1,500})>|([^\s)]{1,500}))[^)\n]{0,500}\)(?:\{[^}\n]{0,200}?alt=(['"])(.{0,1000}?)\4)?/g;
const CAPTION_LENGTH = 200;

/** Only the images that the course has. */
function figuresIn({ path, text }: Section, files: FilesByLink): Figure[] {
  const figures = new Map<string, Figure>();
  for (const [, caption = "", bracketed, link = bracketed ?? "", , alt] of text.matchAll(IMAGE)) {
    const file = files.find(path, link);
    const said = normaliseText(alt || caption).slice(0, CAPTION_LENGTH);
    if (file) figures.set(file.path, { path: file.path, caption: said.toWellFormed() });
  }
  return [...figures.values()];
}
