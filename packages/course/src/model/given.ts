import { claimsInHeadings, followSections, isOnlyRecut, type Section } from "@dogear/formats/sources";
import { onceFor } from "@dogear/formats/text";
import type { Reader, RevisionView } from "@dogear/state";
import { z } from "zod";
import { ROLES, type Role } from "./section-roles.ts";
import { type Material, type MaterialSection, readSections } from "./sections.ts";
import type { Chosen } from "./share-sections.ts";

// A lesson's revision records the sections that it was given, in its note `given`. The record holds only checksums,
// so nothing of a private file lives on in it, not even a name.

const recordSchema = z.object({
  format: z.literal(1),
  /** `sharingOf` its card. Without one, nothing was assigned, and a card that is drawn later is no change to what was. */
  card: z.string().optional(),
  /** The checksums of a source's file, of its text and of the section. */
  sections: z.array(z.tuple([z.string(), z.string(), z.string(), z.enum(ROLES)])),
});
type GivenRecord = z.infer<typeof recordSchema>;

export function recordOf(chosen: readonly Omit<Chosen, "text">[], card?: string): GivenRecord {
  return {
    format: 1,
    card,
    sections: chosen.map(({ section: { file, reading, digest }, role }) => [file, reading, digest, role]),
  };
}

/** The record as a note. Undefined where there is nothing to record. */
export function recordGiven(chosen: readonly Omit<Chosen, "text">[], card?: string): string | undefined {
  return card !== undefined || chosen.length > 0 ? JSON.stringify(recordOf(chosen, card)) : undefined;
}

/** Undefined for a person's own lesson, and for one that an earlier release wrote. */
export function givenRecordOf(head: RevisionView | undefined): GivenRecord | undefined {
  const note = head?.provenance.notes.given;
  return note ? recordSchema.parse(JSON.parse(note)) : undefined;
}

/** What has become of a section. */
interface Fate {
  /** As it was. Undefined once its file is private. */
  was: Section | undefined;
  /** The sections that hold its text today. */
  now: MaterialSection[];
  /** It no longer says the same, or is gone. */
  changed: boolean;
}

export interface Traced extends Fate {
  role: Role;
}

/** Follows each section of a record to today's material. */
export async function traceGiven(db: Reader, material: Material, record: GivenRecord): Promise<Traced[]> {
  const traced: Traced[] = [];
  const { byDigest, files } = lookUp(material);
  for (const [file, reading, digest, role] of record.sections) {
    const same = byDigest.get(digest) ?? [];
    const own = same.find((section) => section.reading === reading);
    const fate = own
      ? { was: own, now: [own], changed: false }
      : ((await fatesOf(db, material, reading)).get(digest) ?? {
          was: same[0],
          now: same.slice(0, 1),
          changed: same.length === 0,
        });
    // The same bytes, read by a newer reader, may come out in other words.
    traced.push({ ...fate, changed: fate.changed && !files.has(file), role });
  }
  return traced;
}

const lookUp = onceFor((material: Material) => {
  const byDigest = new Map<string, MaterialSection[]>();
  for (const section of material.sections) {
    const same = byDigest.get(section.digest) ?? [];
    byDigest.set(section.digest, same);
    same.push(section);
  }
  return {
    byDigest,
    files: new Set(material.readings.values()),
    fates: new Map<string, Map<string, Fate>>(),
  };
});

/** Of each section of a former text, by its digest. */
async function fatesOf(db: Reader, material: Material, reading: string): Promise<Map<string, Fate>> {
  const known = lookUp(material).fates.get(reading);
  if (known) return known;
  const sectionsIn = async (text: RevisionView | undefined) =>
    (text && (await readSections(db, [text])).get(text)) ?? [];
  const former = material.former.get(reading);
  const earlier = await sectionsIn(former?.revision);
  const [last = reading, lastReading] =
    [...material.former].find(([, { file }]) => file === former?.file) ?? [];

  const claims = new Map<string | undefined, Set<string>>();
  function claimsOf(path: string | undefined): Set<string> {
    const found =
      claims.get(path) ??
      new Set(material.sections.filter((each) => each.path === path).flatMap(claimsInHeadings));
    claims.set(path, found);
    return found;
  }

  const fates = new Map<string, Fate>();
  if (last === reading) {
    for (const [was, now] of await followSections(earlier, material.sections)) {
      const texts = { earlier: around([was], earlier), later: around(now, material.sections) };
      const isReworded = now[0]?.digest !== was.digest && !isOnlyRecut(was, now, texts);
      const isRetitled = claimsInHeadings(was).some((claim) => !claimsOf(now[0]?.path).has(claim));
      fates.set(was.digest, { was, now, changed: isReworded || isRetitled });
    }
  } else {
    // It was read again before it was edited, and only that reading can be compared with today's.
    const theirs = await fatesOf(db, material, last);
    for (const [was, heirs] of await followSections(earlier, await sectionsIn(lastReading?.revision))) {
      const next = heirs.flatMap(({ digest }) => theirs.get(digest) ?? []);
      const edited = next.find(({ changed }) => changed);
      fates.set(was.digest, {
        was: edited?.was ?? was,
        now: next.flatMap(({ now }) => now),
        changed: !!edited,
      });
    }
  }
  for (const was of earlier)
    if (!fates.has(was.digest)) fates.set(was.digest, { was, now: [], changed: true });
  lookUp(material).fates.set(reading, fates);
  return fates;
}

const NEIGHBOURS = 2;
const indexesOf = onceFor(
  (all: readonly Section[]) => new Map(all.map((section, index) => [section, index])),
);

/** The text of some sections, and of those on either side, to which a new cut may have moved some of it. */
function around(sections: readonly Section[], all: readonly Section[]): string {
  const at = sections.map((section) => indexesOf(all).get(section) ?? 0);
  return all
    .slice(Math.max(0, Math.min(...at) - NEIGHBOURS), Math.max(...at) + NEIGHBOURS + 1)
    .map(({ text }) => text)
    .join("");
}
