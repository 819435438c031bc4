import { Readable } from "node:stream";
import type { CourseFile } from "@dogear/formats/archive";
import { extractText, type SourceKind, sourceKind } from "@dogear/formats/sources";
import { type Attributes, type Content, type StreamedContent, sha256, textContent } from "@dogear/state";
import { sourceAttributes as attributesOfSource, sourceTextAttributes } from "../../model/attributes.ts";
import { textNotes } from "../../model/documents.ts";
import type { MaterialMark } from "../../model/material.ts";

/** What has been taken from a source, ready to be stored. */
export interface SourceText {
  kind: SourceKind;
  content: Content;
  attributes: Attributes;
  notes: Record<string, string>;
  figures: { path: string; content: StreamedContent }[];
  /** The pictures that it shows and does not hold, as it links to them. */
  links: string[];
  warning?: string | undefined;
}

/** Undefined for a type of file that cannot be read. */
export async function sourceTextOf(file: CourseFile): Promise<SourceText | undefined> {
  const kind = sourceKind(file.path);
  if (!kind) return undefined;
  const { text, digest, figures, links, losses, encoding, warning } = await extractText(
    file.streamed ? { path: file.path, bytes: await bytesOf(file.streamed) } : file,
  );
  return {
    kind,
    content: await textContent(text),
    attributes: sourceTextAttributes.encode({
      characters: text.length,
      losses,
      ...(encoding && { encoding }),
      ...(links.length > 0 && { links }),
    }),
    notes: textNotes(text, digest),
    figures: figures.map(({ path, bytes }) => ({ path, content: pictureContent(bytes) })),
    links,
    warning,
  };
}

/** Node's own `buffer` goes through a Blob, which held the event loop for over 100 ms with 19 MB. */
async function bytesOf(content: StreamedContent): Promise<Buffer> {
  return Buffer.concat(await Readable.from(content.open()).toArray());
}

/** As a stream, which is stored as it is: a picture is compressed already. */
function pictureContent(bytes: Uint8Array): StreamedContent {
  return {
    presence: "written",
    sha256: sha256(bytes),
    size: bytes.length,
    open: () => Readable.from([bytes]),
  };
}

/** `before` are the attributes that it has had, of which a web page's address lasts. */
export function sourceAttributes(
  { kind, warning }: SourceText,
  material: MaterialMark | undefined,
  before: Attributes = {},
): Attributes {
  const { address, fetchedAt, notFetched, pictures } = before;
  return {
    ...attributesOfSource.encode({ kind, ...(warning && { warning }), ...(material && { material }) }),
    ...(address &&
      fetchedAt && { address, fetchedAt, ...(notFetched && { notFetched }), ...(pictures && { pictures }) }),
  };
}
