import { DogearError } from "@dogear/errors";
import { type Blueprint, parseBlueprint } from "@dogear/formats/blueprint";
import { type Brief, parseBrief } from "@dogear/formats/brief";
import {
  type Curriculum,
  type OutlineChoice,
  OutlineQuestion,
  parseCurriculum,
} from "@dogear/formats/curriculum";
import { decodeText } from "@dogear/formats/text";
import {
  hex,
  listRevisions,
  type Reader,
  type RevisionRef,
  type RevisionView,
  readIntact,
  sha256,
} from "@dogear/state";
import { LRUCache } from "lru-cache";
import { isUndone, isWritten, ofKind } from "./documents.ts";
import { formerBrief, formerCurriculum, type Stored } from "./former-reading.ts";

interface Parsed {
  brief: Brief;
  curriculum: Curriculum;
  blueprint: Blueprint;
}
type Readable = keyof Parsed;
/** What a course cannot do without. */
export type InputKind = "brief" | "curriculum";

/** The brief, the curriculum or the blueprint. */
export interface Input<T> {
  /** Its current revision, whatever state that is in. */
  head: RevisionView | undefined;
  /** Its newest revision that can be used: the head, unless there is `trouble`. */
  good: { revision: RevisionView; parsed: T } | undefined;
  /** Why the head cannot be used. */
  trouble: string | undefined;
  /** Where the trouble is that a person must say which list is the outline: the lists. */
  choices?: OutlineChoice[] | undefined;
}

type Reading<T> = { parsed: T } | { trouble: string; choices?: OutlineChoice[] | undefined };

function parser<T extends object>(parse: (text: string, path: string) => T) {
  // Keyed by checksum: a page that is open all day does not parse the same file twice.
  const cache = new LRUCache<string, T>({ max: 200 });
  return (bytes: Uint8Array, path: string, checksum: Uint8Array): Reading<T> => {
    const key = `${hex(checksum)}${path}`;
    try {
      const parsed = cache.get(key) ?? parse(decodeText(bytes), path);
      cache.set(key, parsed);
      return { parsed };
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      const choices = error instanceof OutlineQuestion ? error.choices : undefined;
      return { trouble: `${error.message} ${error.hint}`, choices };
    }
  };
}

const PARSERS: { [K in Readable]: ReturnType<typeof parser<Parsed[K]>> } = {
  brief: parser(parseBrief),
  curriculum: parser(parseCurriculum),
  blueprint: parser(parseBlueprint),
};

const FORMERLY: {
  [K in Readable]?: (db: Reader, stored: Stored, today?: Parsed[K]) => Promise<Parsed[K] | undefined>;
} = { brief: formerBrief, curriculum: formerCurriculum };

/** For a text that is not stored yet. */
export function parseInput<K extends Readable>(kind: K, bytes: Uint8Array, path: string): Reading<Parsed[K]> {
  return PARSERS[kind](bytes, path, sha256(bytes));
}

async function read<K extends Readable>(
  db: Reader,
  courseId: string,
  kind: K,
  revision: RevisionView,
): Promise<Reading<Parsed[K]>> {
  const { path, presence } = revision;
  if (presence !== "written")
    return { trouble: `${path} has been ${presence === "blank" ? "emptied" : "deleted"}.` };
  const bytes = await readIntact(db, revision);
  if (!bytes) return { trouble: `The stored copy of ${path} is damaged.` };
  const today = PARSERS[kind](bytes, path, revision.sha256);
  const former = await FORMERLY[kind]?.(
    db,
    { courseId, path, bytes },
    "parsed" in today ? today.parsed : undefined,
  );
  return former ? { parsed: former } : today;
}

export function currentInput(documents: readonly RevisionView[], kind: Readable): RevisionView | undefined {
  const candidates = ofKind(documents, kind);
  return candidates.findLast(isWritten) ?? candidates.at(-1);
}

export async function loadInput<K extends Readable>(
  db: Reader,
  courseId: string,
  kind: K,
  head: RevisionView | undefined,
): Promise<Input<Parsed[K]>> {
  const absent = { head, good: undefined, trouble: undefined };
  if (!head || isUndone(head)) return absent;
  const current = await read(db, courseId, kind, head);
  if ("parsed" in current) return { ...absent, good: { revision: head, parsed: current.parsed } };

  const history = await listRevisions(db, courseId, head.documentId);
  const earlier = history.filter(({ position, shadowed }) => position < head.position && !shadowed);
  for (const revision of earlier.reverse()) {
    const result = await read(db, courseId, kind, revision);
    if ("parsed" in result) return { head, good: { revision, parsed: result.parsed }, ...current };
  }
  // A file that was empty from the start is as good as none.
  return isWritten(head) ? { ...absent, ...current } : absent;
}

export interface BlueprintInput extends Input<Blueprint> {
  /** What was marked in one that has been deleted. Having it drawn again is nobody's word that these may be sent. */
  notForLearners?: string[] | undefined;
}

/** At its current revision, or another. One that was deleted or emptied is no trouble: it is drawn again. */
export async function loadBlueprint(
  db: Reader,
  courseId: string,
  at: RevisionView | RevisionRef | undefined,
): Promise<BlueprintInput> {
  const head =
    !at || "path" in at
      ? at
      : (await listRevisions(db, courseId, at.documentId)).find(({ position }) => position === at.position);
  const input = await loadInput(db, courseId, "blueprint", head);
  if (isWritten(head)) return input;
  return { head, good: undefined, trouble: undefined, notForLearners: input.good?.parsed.notForLearners };
}

/** An input as it was at one of its revisions. */
export async function inputAt<K extends Readable>(
  db: Reader,
  courseId: string,
  kind: K,
  { documentId, position }: { documentId?: string; position: number },
): Promise<Input<Parsed[K]>["good"]> {
  const owner = documentId ?? (await documentAt(db, courseId, position));
  const history = owner === undefined ? [] : await listRevisions(db, courseId, owner);
  const revision = history.find((each) => each.position === position);
  return (await loadInput(db, courseId, kind, revision)).good;
}

async function documentAt(db: Reader, workspaceId: string, position: number): Promise<string | undefined> {
  const where = { position, document: { workspaceId } };
  return (await db.revision.findFirst({ where, select: { documentId: true } }))?.documentId;
}
