import { addTo } from "@dogear/basics";
import { listBriefly } from "@dogear/errors";
import { decodeText, encodingNotice } from "@dogear/formats/text";
import { listRevisions, type Reader, type RevisionView, readIntact } from "@dogear/state";
import { sourceAttributes, sourceTextAttributes } from "./attributes.ts";
import { isWritten, ofKind } from "./documents.ts";
import { FilesByLink } from "./images.ts";
import { textIdentity } from "./inputs.ts";

/** What came of reading a source. */
export interface Reading {
  /** Undefined if it gave none. */
  text: RevisionView | undefined;
  characters: number | undefined;
  /** Set when the file was not read as UTF-8. */
  encoding: string | undefined;
  /** Sentences that each name something that could not be taken. */
  losses: string[];
  /** An earlier release read it, as plain text, and recorded no losses. */
  isEarlier: boolean;
}

/** The readings of a course's sources, as they are stored. */
export class Readings {
  readonly #texts: Map<string, RevisionView>;
  readonly #files: FilesByLink;
  readonly #shownBy = new Map<string, string>();

  constructor(documents: readonly RevisionView[]) {
    const texts = ofKind(documents, "source-text").filter(({ presence }) => presence !== "deleted");
    this.#texts = new Map(texts.map((text) => [text.path, text]));
    this.#files = new FilesByLink(documents);
    for (const text of texts) {
      for (const link of sourceTextAttributes.decode(text.attributes).links ?? []) {
        const picture = this.#files.find(text.path, link);
        if (picture) this.#shownBy.set(picture.documentId, text.path);
      }
    }
  }

  of({ path, attributes }: RevisionView): Reading {
    const text = this.#texts.get(path);
    const { characters, encoding, losses, links = [] } = sourceTextAttributes.decode(text?.attributes ?? {});
    // Worked out each time, since a picture may be added after the text that links to it.
    const missing = links.filter((link) => !this.#files.find(path, link));
    return {
      text: isWritten(text) ? text : undefined,
      characters: isWritten(text) ? characters : undefined,
      encoding,
      losses: [
        ...(sourceAttributes.decode(attributes).notFetched ?? []),
        ...(losses ?? []),
        ...(missing.length > 0
          ? [`Pictures that it links to are not files of the course: ${missing.join(", ")}.`]
          : []),
      ],
      isEarlier: text !== undefined && losses === undefined,
    };
  }

  /** The path of a source that links to this file as one of its pictures. */
  shownBy(file: RevisionView): string | undefined {
    return this.#shownBy.get(file.documentId);
  }

  /** What to tell a person of sources that have just been read. A loss that many share is said once. */
  describe(sources: readonly RevisionView[]): string[] {
    const pathsBy = new Map<string, string[]>();
    const notices: string[] = [];
    for (const source of sources) {
      const { encoding, losses } = this.of(source);
      if (encoding) notices.push(encodingNotice(source.path, encoding));
      for (const loss of losses) addTo(pathsBy, loss, source.path);
    }
    return [...[...pathsBy].map(([loss, paths]) => `${listBriefly(paths)}: ${loss}`), ...notices];
  }
}

/** What a source gave before it was last read again, if that was another text. */
export async function earlierText(
  db: Reader,
  courseId: string,
  text: RevisionView,
): Promise<string | undefined> {
  const { notes } = text.provenance;
  if (textIdentity(text) === notes.text) return undefined;
  const before = (await listRevisions(db, courseId, text.documentId)).findLast(
    (each) =>
      isWritten(each) &&
      each.position < text.position &&
      textIdentity(each) === notes.firstText &&
      each.provenance.notes.text !== notes.text,
  );
  const bytes = before && (await readIntact(db, before));
  return bytes && decodeText(bytes);
}
