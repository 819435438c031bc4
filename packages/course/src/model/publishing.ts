import { badInput, DogearError } from "@dogear/errors";
import {
  type Credit,
  knownCredit,
  NO_PUBLISHING,
  PUBLISHING_PATH,
  type Publishing,
  parsePublishing,
} from "@dogear/formats/publishing";
import { decodeText } from "@dogear/formats/text";
import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { documentIds, idFor, isFile, isInternal, isWritten, ofKind } from "./documents.ts";
import { FilesByLink } from "./images.ts";
import { isMaterial } from "./material.ts";
import { Paths } from "./paths.ts";
import { Readings } from "./readings.ts";

// publishing.yaml is no input of any document, and is not loaded with the course, so it can make nothing stale.

interface Documents {
  id: string;
  documents: RevisionView[];
}

/** Where the course has its publishing details, or would have them. */
export function publishingPlace({ id, documents }: Documents) {
  const all = ofKind(documents, "publishing");
  const head = all.findLast(isFile) ?? all.at(-1);
  return {
    head,
    documentId: head?.documentId ?? idFor(id, ["publishing"], documentIds(documents)),
    path: new Paths(documents).claim(head?.path ?? PUBLISHING_PATH, head),
  };
}

/** It throws rather than fall back on an earlier version, which might name a work that was being taken off the list. */
export async function readPublishing(db: Reader, course: Documents): Promise<Publishing> {
  const { head, path } = publishingPlace(course);
  if (!isWritten(head)) return NO_PUBLISHING;
  const bytes = await readIntact(db, head);
  if (bytes) return parsePublishing(decodeText(bytes), path);
  throw badInput("bad-publishing", `The stored copy of ${path} is damaged.`, "Restore an earlier version.");
}

/** The cover picture and the logo, each with the path of the file that names it. None while that cannot be read. */
export async function coverImages(
  db: Reader,
  course: Documents,
): Promise<Map<RevisionView | undefined, string>> {
  const { path } = publishingPlace(course);
  const { cover, logo } = await readPublishing(db, course).catch((error: unknown) => {
    if (error instanceof DogearError) return NO_PUBLISHING;
    throw error;
  });
  const files = new FilesByLink(course.documents);
  return new Map([cover, logo].map((named) => [files.find(path, encodeURIComponent(named)), path]));
}

function sourceOf({ source }: Pick<Credit, "source">): string {
  return source.normalize().replace(/^\.\//, "");
}

/**
 * Whether learners may be shown a credit. A deleted source keeps its credit, since lessons were written from it. One
 * that is withheld or purged is in no listing, and nothing tells it from a path that is mistyped.
 */
export function mayBeNamed({ documents }: Documents): (credit: Credit) => boolean {
  const paths = new Set(documents.filter((each) => !isInternal(each)).map(({ path }) => path.normalize()));
  return (credit) => credit.source === "" || paths.has(sourceOf(credit));
}

/** The material that has no credit, each with what Dogear knows of it. Only the team sees these. */
export async function uncredited(db: Reader, course: Documents, credits: Credit[]): Promise<Credit[]> {
  const credited = new Set(credits.map(sourceOf));
  const readings = new Readings(course.documents);
  const textOf = async (head: RevisionView | undefined) =>
    decodeText((isWritten(head) && (await readIntact(db, head))) || new Uint8Array());
  const known: Credit[] = [];
  for (const file of course.documents.filter(isMaterial)) {
    if (credited.has(file.path.normalize())) continue;
    const text = await textOf(readings.of(file).text);
    const page = /\.x?html?$/i.test(file.path) ? await textOf(file) : undefined;
    known.push({ source: file.path, ...knownCredit({ text, page }), address: file.attributes.address ?? "" });
  }
  return known.sort((a, b) => a.source.localeCompare(b.source, "en", { numeric: true }));
}
