import { wordSet } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";

interface Format {
  extensions: readonly string[];
  /** What it is, unless its name or folder says otherwise. */
  kind: SourceKind;
  /** As in "it is damaged, or not …". */
  called: string;
}

/** Every format of source. `serve-readers.ts` has the reader of each. */
const FORMATS = {
  text: { extensions: ["md", "txt"], kind: "notes", called: "a text file" },
  subtitles: { extensions: ["srt", "vtt"], kind: "transcript", called: "a file of subtitles" },
  pdf: { extensions: ["pdf"], kind: "document", called: "a PDF" },
  word: { extensions: ["docx"], kind: "document", called: "a Word document" },
} satisfies Record<string, Format>;

export type SourceFormat = keyof typeof FORMATS;

const BY_EXTENSION = new Map(
  (Object.keys(FORMATS) as SourceFormat[]).flatMap((format) =>
    FORMATS[format].extensions.map((extension) => [extension, format] as const),
  ),
);

/** The extensions that can be read. */
export const SOURCE_FORMATS = [...BY_EXTENSION.keys()];

export function sourceFormat(path: string): SourceFormat | undefined {
  return BY_EXTENSION.get(path.match(/\.([^./]+)$/)?.[1]?.toLowerCase() ?? "");
}

/** The cause and the next move for a file that its reader could make nothing of. */
export function damaged(path: string): [cause: string, nextMove: string] {
  const { called } = FORMATS[sourceFormat(path) ?? "text"];
  return [`it is damaged, or not ${called}`, "Save or export it again, and add the new copy."];
}

export type SourceKind = "transcript" | "document" | "notes";

const KINDS: SourceKind[] = ["transcript", "notes", "document"];

const KIND_WORDS: Record<SourceKind, ReadonlySet<string>> = {
  transcript: wordSet(
    "transcript transcripts transcription transcriptions subtitles captions transcricao transcricoes legendas",
    "transcripcion transcripciones subtitulos transkript transkripte untertitel trascrizione trascrizioni",
  ),
  notes: wordSet("note notes nota notas anotacao anotacoes apuntes notiz notizen appunti"),
  document: wordSet("document documents docs documento documentos dokument dokumente documenti"),
};

/** What sort of material a file is, or undefined if we cannot read it. The name outranks the folders above it. */
export function sourceKind(path: string): SourceKind | undefined {
  const format = sourceFormat(path);
  if (format === undefined) return undefined;
  if (format === "subtitles") return "transcript";
  for (const words of path.split("/").reverse().map(keyWords)) {
    const named = KINDS.find((kind) => words.some((word) => KIND_WORDS[kind].has(word)));
    if (named) return named;
  }
  return FORMATS[format].kind;
}
