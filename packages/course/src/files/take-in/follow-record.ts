import { type Choices, checksumOf, type ExportedAs, type ExportRecord } from "@dogear/formats/recognise";
import { decodeText } from "@dogear/formats/text";
import { hex } from "@dogear/state";
import { type Kind, PLANNED_KINDS } from "../../model/documents.ts";
import type { Incoming, Intake } from "./incoming.ts";
import type { Piece } from "./pieces.ts";
import type { Role } from "./record-piece.ts";

/** These have a place in the course to be found. Any other kind only has to be kept. */
const PLACED = new Set<string>([
  "brief",
  "curriculum",
  "blueprint",
  ...PLANNED_KINDS,
  "outline",
  "publishing",
]);

/**
 * Reads an export's files as what they were. People edit exports, so the record's notes hold only for a file that
 * is unchanged, its numbers only while the curriculum is, and a person's own choices outrank it.
 */
export function followRecord(record: ExportRecord, arrivals: Incoming[], chosen: Choices): Intake {
  // An upload, like some file systems, normalises names.
  const entries = new Map(record.files.map((entry) => [entry.path.normalize(), entry]));
  const entryOf = ({ path }: Incoming) => entries.get(path.normalize());
  const isUnchanged = (file: Incoming) => isAsExported(file, entryOf(file));
  const [brief, curriculum] = ["brief", "curriculum"].map((kind) =>
    arrivals.find((file) => entryOf(file)?.kind === kind),
  );
  const sameCurriculum =
    curriculum?.content.presence === "written" &&
    isUnchanged(curriculum) &&
    (chosen.curriculum ?? curriculum.path) === curriculum.path;

  const ruled = new Set([chosen.brief, chosen.curriculum, ...Object.keys(chosen.lessons ?? {})]);
  const files = arrivals.map((file): Incoming => {
    const entry = ruled.has(file.path) ? undefined : entryOf(file);
    if (!entry) return file;
    const ids = sameCurriculum ? entry.ids : undefined;
    return { ...file, exported: { ...entry, ids, notes: isUnchanged(file) ? entry.notes : undefined } };
  });

  const claimed = new Set(Object.values(chosen.lessons ?? {}));
  const lessons = files.flatMap(({ path, exported }) => {
    const id = exported?.kind === "lesson" ? exported.ids?.[0] : undefined;
    return id === undefined || claimed.has(id) ? [] : [[path, id]];
  });
  const choices = {
    brief: chosen.brief ?? brief?.path,
    curriculum: chosen.curriculum ?? curriculum?.path,
    lessons: { ...Object.fromEntries(lessons), ...chosen.lessons },
  };
  return { files, choices, approved: sameCurriculum ? record.approved : undefined };
}

/** Git on Windows changes a text's line ends, which is nobody's edit. */
function isAsExported({ bytes, content }: Incoming, entry: ExportedAs | undefined): boolean {
  if (!entry) return false;
  if (entry.sha256 === hex(content.sha256)) return true;
  return PLACED.has(entry.kind) && entry.sha256 === checksumOf(Buffer.from(decodeText(bytes)));
}

/** The role that the record settles for a file outright, so that a transcript is not taken for a source. */
export function recordedRole({ incoming }: Piece): Role | undefined {
  if (!incoming?.exported) return undefined;
  const { kind, attributes = {} } = incoming.exported;
  if (PLACED.has(kind) || kind === "source") return undefined;
  if (kind !== "file") return { kind: kind as Kind, attributes };
  return attributes.settled ? { kind, attributes: { settled: "yes" } } : undefined;
}
