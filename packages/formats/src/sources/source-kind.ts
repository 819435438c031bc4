import { wordSet } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";

export const SOURCE_FORMATS = ["md", "txt", "srt", "vtt", "pdf", "docx"] as const;
export type SourceFormat = (typeof SOURCE_FORMATS)[number];

export function sourceFormat(path: string): SourceFormat | undefined {
  const lower = path.toLowerCase();
  return SOURCE_FORMATS.find((format) => lower.endsWith(`.${format}`));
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
  if (format === "srt" || format === "vtt") return "transcript";
  for (const words of path.split("/").reverse().map(keyWords)) {
    const named = KINDS.find((kind) => words.some((word) => KIND_WORDS[kind].has(word)));
    if (named) return named;
  }
  return format === "pdf" || format === "docx" ? "document" : "notes";
}
