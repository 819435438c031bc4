import { wordSet } from "../text/words.ts";
import { keyWords } from "../text/yaml-tree.ts";

export type SourceKind = "transcript" | "document" | "notes";

/**
 * How readily a file is sent to a model. Prose counts wherever material may lie. A table, code or a picture beside it
 * may be a class list or somebody's project, and counts only under `sources/`. Settings hold passwords, and wait to be chosen.
 */
type Counts = "loose" | "under-sources" | "when-chosen";

interface Format {
  extensions: string;
  /** What it is, unless its name or folder says otherwise. */
  kind: SourceKind;
  counts: Counts;
  /** As in "it is damaged, or not …". */
  called: string;
}

const document = (called: string, extensions: string, counts: Counts = "loose"): Format => ({
  extensions,
  kind: "document",
  counts,
  called,
});

const CODE = [
  "py r rmd qmd jl m js jsx mjs cjs ts tsx vue svelte css scss java kt scala groovy c h cc cpp hpp cs fs vb go rs swift",
  "rb php pl lua dart ex exs erl hs ml clj lisp scm f90 asm ino sol sql graphql sh bash zsh ps1 bat sas do tex bib",
];

/** Every format of source. `serve-readers.ts` has the reader of each. */
const FORMATS = {
  text: {
    extensions: "md txt markdown mdx text rst adoc org",
    kind: "notes",
    counts: "loose",
    called: "a text file",
  },
  subtitles: { extensions: "srt vtt", kind: "transcript", counts: "loose", called: "a file of subtitles" },
  pdf: document("a PDF", "pdf"),
  word: document("a Word document", "docx docm dotx"),
  slides: document("a PowerPoint presentation", "pptx pptm ppsx"),
  openDocument: document("an OpenDocument file", "odt odp"),
  webPage: document("a web page", "html htm xhtml"),
  epub: document("an EPUB book", "epub"),
  notebook: document("a Jupyter notebook", "ipynb"),
  workbook: document("an Excel workbook", "xlsx xlsm", "under-sources"),
  openSheet: document("an OpenDocument spreadsheet", "ods", "under-sources"),
  csv: document("a table", "csv tsv", "under-sources"),
  picture: document("a picture", "png jpg jpeg gif webp svg", "under-sources"),
  code: document("a text file", CODE.join(" "), "under-sources"),
  /** Also any extension that is in neither table. */
  otherText: document("a text file", "json yaml yml toml xml ini log", "when-chosen"),
} satisfies Record<string, Format>;

export type SourceFormat = keyof typeof FORMATS;

/** What cannot be read, and what to bring instead. */
const NOT_READ: [extensions: string, cause: string, nextMove: string][] = [
  [
    "mp3 m4a wav aac flac ogg opus wma aiff",
    "it is a sound recording",
    "Add its transcript as .txt, .srt or .vtt.",
  ],
  [
    "mp4 m4v mov avi mkv webm wmv mpg mpeg",
    "it is a video",
    "Add its subtitles as .srt or .vtt, or its transcript as .txt.",
  ],
  ["doc dot rtf pages wpd", "it is in an old or closed format of document", "Save it as .docx or .pdf."],
  ["ppt pps key", "it is in an old or closed format of slides", "Save it as .pptx or .pdf."],
  ["xls xlsb numbers", "it is in an old or closed format of spreadsheet", "Save it as .xlsx or .csv."],
  ["mobi azw azw3 djvu", "it is in a format of book that Dogear cannot read", "Convert it to .epub or .pdf."],
  ["mht mhtml webarchive", "it is a web archive", "Save the page as .html, or add it by its address."],
  [
    "heic heif avif tif tiff bmp emf wmf psd ai eps ico",
    "it is a type of picture that Dogear does not keep",
    "Save it as .png or .jpg. If it is a scan, add its text.",
  ],
  ["zip gz tgz tar 7z rar", "it is an archive", "Unpack it, and add the files."],
  [
    "exe dll so bin dmg iso jar class pyc wasm db sqlite ttf otf woff woff2",
    "files of its type cannot be read",
    "Add what it holds as text, .pdf or .docx.",
  ],
];

const BY_EXTENSION = new Map(
  (Object.keys(FORMATS) as SourceFormat[]).flatMap((format) =>
    FORMATS[format].extensions.split(" ").map((extension) => [extension, format] as const),
  ),
);
const WHY_NOT = new Map(
  NOT_READ.flatMap(([extensions, cause, nextMove]) =>
    extensions.split(" ").map((extension) => [extension, { cause, nextMove }] as const),
  ),
);
const SECRET_NAME =
  /secret|credential|passw(?:or)?d|api.?key|(?:\b|_)(?:tokens?|keys|config|settings|env)\./i;

function extensionOf(path: string): string {
  return path.match(/\.([^./]+)$/)?.[1]?.toLowerCase() ?? "";
}

/** Undefined for a type of file that cannot be read. */
export function sourceFormat(path: string): SourceFormat | undefined {
  const extension = extensionOf(path);
  return WHY_NOT.has(extension) ? undefined : (BY_EXTENSION.get(extension) ?? "otherText");
}

/** Where a file becomes material without anybody choosing it. Undefined if it cannot be read. */
export function countsAsMaterial(path: string): Counts | undefined {
  const format = sourceFormat(path);
  const counts = format && FORMATS[format].counts;
  return counts === "under-sources" && format !== "picture" && SECRET_NAME.test(path)
    ? "when-chosen"
    : counts;
}

/** The cause and the next move for a file that no reader takes, or that its reader could make nothing of. */
export function whyUnread(path: string): { cause: string; nextMove: string } {
  const { called } = FORMATS[sourceFormat(path) ?? "otherText"];
  const damaged = {
    cause: `it is damaged, or not ${called}`,
    nextMove: "Save or export it again, and add the new copy.",
  };
  return WHY_NOT.get(extensionOf(path)) ?? damaged;
}

/** What to tell someone who put a file under `sources/` that does not become material there. */
export function whyNotMaterial(path: string): { cause: string; nextMove: string } | undefined {
  const counts = countsAsMaterial(path);
  if (counts !== "when-chosen") return counts ? undefined : whyUnread(path);
  const cause = "a file of this name or type may hold passwords or keys";
  return { cause, nextMove: "To send it, tick it in the Files tab, or use dogear material --add." };
}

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
