import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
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
  const { text, figures, losses, encoding, warning } = await extractText(
    file.streamed ? { path: file.path, bytes: await buffer(file.streamed.open()) } : file,
  );
  const held = new Set(figures.map(({ path }) => path));
  const links = pictureLinks(text).filter((link) => !held.has(link));
  return {
    kind,
    content: await textContent(text),
    attributes: sourceTextAttributes.encode({
      characters: text.length,
      losses,
      ...(encoding && { encoding }),
      ...(links.length > 0 && { links }),
    }),
    notes: textNotes(text),
    figures: figures.map(({ path, bytes }) => ({ path, content: pictureContent(bytes) })),
    links,
    warning,
  };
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

/** In Markdown, where what looks like a picture is only an example of one. */
export const CODE =
  /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})[\s\S]*?(?:^[ \t>]*\1|(?![\s\S]))|(?<!\\)`[^`\n]+`/gm;
const PICTURE =
  /!\[(?:\\.|[^\]\\]){0,1000}\]\([ \t]*(?:<([^>\n]{1,2000})>|((?:\\.|\([^\s()]*\)|[^\s()\\]){1,2000}))|<img\b[^>]{0,500}?\bsrc=["']([^"'\n]{1,2000})["']|^\[[^\]\n]{1,200}\]:[ \t]*(\S{1,2000}\.(?:png|jpe?g|gif|webp|avif|svg))\b/gim;

/** By pattern, because parsing a long source would hold up the event loop for seconds. */
function pictureLinks(text: string): string[] {
  const links = [...text.replace(CODE, "").matchAll(PICTURE)].map((match) =>
    match
      .slice(1)
      .join("")
      .replace(/\\([()])/g, "$1"),
  );
  return [...new Set(links)].filter((link) => !/^data:/i.test(link));
}
