import { DogearError } from "@dogear/errors";
import { type Brief, parseBrief } from "@dogear/formats/brief";
import { type Curriculum, OutlineQuestion, parseCurriculum } from "@dogear/formats/curriculum";
import { nameOutline } from "@dogear/formats/curriculum/edit";
import { decodeFile, textDigest } from "@dogear/formats/text";
import { listDocuments, type Reader } from "@dogear/state";
import { isWritten, ofKind } from "./documents.ts";
import { entryDigest } from "./inputs.ts";

// Release 0.1.0 read some files otherwise: as Windows-1252, ending code at any fence, or taking another list for the
// outline. A course whose lessons were written from that reading keeps it, or an upgrade would leave them stale or
// without a place.

export interface Stored {
  courseId: string;
  path: string;
  bytes: Uint8Array;
}

const FORMER_ENCODING = "Windows-1252";

/** Undefined where the text was the same then. */
function formerText(bytes: Uint8Array): string | undefined {
  const { encoding } = decodeFile(bytes);
  const differs = encoding !== undefined && encoding !== FORMER_ENCODING && !encoding.startsWith("UTF");
  return differs ? decodeFile(bytes, FORMER_ENCODING).text : undefined;
}

export async function formerBrief(db: Reader, stored: Stored, today?: Brief): Promise<Brief | undefined> {
  const text = formerText(stored.bytes);
  const decoded = text === undefined ? undefined : parseBrief(text);
  const former = decoded ? (decoded.former ?? decoded) : today?.former;
  if (!former) return undefined;
  const digests = (brief?: Brief) => Object.values(brief?.sections ?? {}).map(textDigest);
  return (await isMoreUsed(db, stored, digests(former), digests(today))) ? former : undefined;
}

export async function formerCurriculum(
  db: Reader,
  stored: Stored,
  today?: Curriculum,
): Promise<Curriculum | undefined> {
  const { bytes, path } = stored;
  const text = formerText(bytes);
  if (text === undefined && today && !today.formerList) return undefined;
  const former = asFormerlyParsed(text ?? decodeFile(bytes).text, path);
  const digests = (curriculum?: Curriculum) => curriculum?.lessons.map(entryDigest) ?? [];
  if (!former || !(await isMoreUsed(db, stored, digests(former), digests(today)))) return undefined;
  const kept = former.keptList
    ? `its list "${former.keptList}" stays the outline, because lessons were written from it. To use another, add the line "outline_from: NAME" at the top`
    : `it is still read as ${FORMER_ENCODING}, because lessons were written from it that way. If its text looks wrong, save it as UTF-8`;
  return { ...former, warnings: [...former.warnings, `${path}: ${kept}.`] };
}

function asFormerlyParsed(text: string, path: string): Curriculum | undefined {
  const parse = (list?: string): Curriculum | undefined => {
    try {
      if (list !== undefined)
        return { ...parseCurriculum(nameOutline(text, path, list), path), keptList: list };
      const parsed = parseCurriculum(text, path);
      return parsed.formerList ? parse(parsed.formerList) : parsed;
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      return error instanceof OutlineQuestion && error.formerList && !list
        ? parse(error.formerList)
        : undefined;
    }
  };
  return parse();
}

async function isMoreUsed(db: Reader, { courseId }: Stored, former: string[], today: string[]) {
  const lessons = ofKind(await listDocuments(db, courseId), "lesson").filter(isWritten);
  const used = new Set(lessons.flatMap(({ provenance }) => Object.values(provenance.inputs)));
  const inUse = (digests: string[]) => digests.filter((each) => used.has(each)).length;
  return inUse(former) > inUse(today);
}
