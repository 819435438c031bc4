import { randomUUID } from "node:crypto";
import { decodeFile, encodingNotice } from "@dogear/formats/text";
import {
  type Attributes,
  deletedContent,
  digest,
  type Log,
  listDocuments,
  type Provenance,
  type RevisionBatch,
  type RevisionView,
  readIntact,
  sameBytes,
} from "@dogear/state";
import { figureAttributes } from "../../model/attributes.ts";
import { isUndone, isWritten, type Kind, ofKind, textNotes, writtenAt } from "../../model/documents.ts";
import { isUnchangedFigure } from "../../model/figures.ts";
import { textIdentity } from "../../model/inputs.ts";
import type { Course } from "../../model/load-course.ts";
import { Readings } from "../../model/readings.ts";
import type { Incoming } from "./incoming.ts";
import type { Piece } from "./pieces.ts";
import type { SourceText } from "./source-text.ts";

/** What a piece has been found to be. */
export interface Role {
  kind: Kind;
  attributes: Attributes;
  /** Its baseline: the inputs as they are today. Without one, a document keeps the provenance it has. */
  provenance?: Provenance | undefined;
  /** For an arrival: the document that it is, where the course already has a place for it. */
  documentId?: string | undefined;
}

/** Notes about one text, which say nothing of the next. */
const ABOUT_THE_TEXT = ["text", "figures", "simulated", "score", "flagged", "writtenBy", "absent"];

/** It was deleted only because one folder no longer had it. Any other folder keeps its copy, and brings it back. */
export function isAbsent(head: RevisionView | undefined): boolean {
  return head?.presence === "deleted" && head.copyOf === null && head.provenance.notes.absent !== undefined;
}

/** Writes what an intake finds. A piece that is as it was, in the role that it had, gets no revision. */
export class Recorder {
  /** The document that each piece turned out to be, by path. */
  readonly ids = new Map<string, string>();
  /** One for each new text that was not read as UTF-8. */
  readonly notices: string[] = [];
  /** The paths of the sources whose text has been recorded. */
  readonly read = new Set<string>();
  readonly #log: Log;
  readonly #batch: RevisionBatch;
  readonly #sourceTexts: Map<string, RevisionView>;
  /** For each figure's path, the paths of the sources under which it is stored. */
  readonly #figures = new Map<string, Set<string>>();

  constructor(log: Log, batch: RevisionBatch, course: Pick<Course, "documents">) {
    this.#batch = batch;
    this.#log = log;
    this.#sourceTexts = new Map(ofKind(course.documents, "source-text").map((text) => [text.path, text]));
    for (const { path, attributes } of ofKind(course.documents, "figure").filter(isWritten))
      this.#holdersOf(attributes.figure ?? "").add(path);
  }

  /** Whether an arrival is only a copy of a figure that the course has, as an export or a linked folder holds. */
  hasFigure({ path, content }: Incoming): boolean {
    return this.#figures.has(path) && isUnchangedFigure(path, content.sha256);
  }

  #holdersOf(figure: string): Set<string> {
    const holders = this.#figures.get(figure) ?? new Set();
    this.#figures.set(figure, holders);
    return holders;
  }

  async record(piece: Piece, role: Role): Promise<void> {
    const { head, incoming, path } = piece;
    const { kind, attributes } = role;
    const documentId = head?.documentId ?? role.documentId ?? incoming?.documentId ?? randomUUID();
    this.ids.set(path, documentId);
    const same = head?.kind === kind && digest(head.attributes) === digest(attributes) && !role.provenance;
    if (!incoming && same) return;

    const ofText = kind === "file" || kind === "source" ? {} : await this.#textNotes(piece);
    // New line ends or a new name leave it the same text, and still its author's.
    const sameText =
      isWritten(head) && ofText.text !== undefined && ofText.text === head.provenance.notes.text;
    const untouched = head !== undefined && (!incoming || sameText);
    const inherited =
      incoming?.earlier?.provenance ?? (head && !isUndone(head) ? head.provenance : undefined);
    const { inputs, notes } = role.provenance ?? inherited ?? { inputs: {}, notes: {} };
    const lasting = Object.entries(notes).filter(
      ([name]) => untouched || incoming?.earlier || !ABOUT_THE_TEXT.includes(name),
    );
    const provenance = {
      inputs,
      notes: { ...incoming?.exported?.notes, ...Object.fromEntries(lasting), ...ofText },
    };
    const revision = { documentId, kind, path, attributes, provenance };

    if (incoming) {
      const by = untouched
        ? { origin: head.origin, author: head.author, copyOf: writtenAt(head) }
        : this.#authorOf(incoming, head);
      await this.#batch.add({ ...revision, ...by, content: incoming.content });
    } else if (head) {
      await this.#batch.copy(head, revision);
    }
    const isSameFile = head && incoming && sameBytes(head.sha256, incoming.content.sha256);
    if (kind === "source") await this.recordText(path, incoming?.source, { isSameFile });
    else if (head?.kind === "source") await this.#dropText(head.path);
  }

  /** `absent` says that its file has gone from a folder, rather than that a person deleted it from the course. */
  async remove(head: RevisionView, { absent = false } = {}): Promise<void> {
    const by = { origin: "person", author: this.#log.actor, copyOf: null } as const;
    const provenance = {
      ...head.provenance,
      notes: { ...head.provenance.notes, ...(absent && { absent: "yes" }) },
    };
    await this.#batch.add({ ...head, ...by, provenance, content: await deletedContent() });
    if (head.kind === "source") await this.#dropText(head.path);
  }

  #authorOf({ documentId, earlier, exported }: Incoming, head: RevisionView | undefined) {
    const { actor } = this.#log;
    if (earlier) return { origin: earlier.origin, author: earlier.author };
    if (head || documentId) return { origin: "person", author: actor } as const;
    const writtenBy = exported?.notes?.writtenBy;
    // The outline is nobody's words, and has to go on following the curriculum.
    if (writtenBy && exported.kind === "outline") return { origin: "model", author: writtenBy } as const;
    return { origin: "import", author: writtenBy ? `${actor}, as written by ${writtenBy}` : actor } as const;
  }

  /** Stores a source's text and figures. Where it `isSameFile` as before, the text keeps its identity, and so outdates nothing. */
  async recordText(path: string, source: SourceText | undefined, { isSameFile = false } = {}): Promise<void> {
    if (!source) return;
    const { content, attributes, notes, figures } = source;
    const taken = { path, origin: "import", author: this.#log.actor } as const;
    for (const figure of figures) {
      const holders = this.#holdersOf(figure.path);
      if (holders.has(path)) continue;
      holders.add(path);
      await this.#batch.add({
        ...taken,
        documentId: randomUUID(),
        kind: "figure",
        content: figure.content,
        attributes: figureAttributes.encode({ figure: figure.path }),
        provenance: { inputs: {}, notes: {} },
      });
    }
    const before = this.#sourceTexts.get(path);
    const isSameText = before?.provenance.notes.firstText && before.provenance.notes.text === notes.text;
    const firstText = isWritten(before) && (isSameFile || isSameText) ? textIdentity(before) : undefined;
    await this.#batch.add({
      ...taken,
      documentId: before?.documentId ?? randomUUID(),
      kind: "source-text",
      content,
      attributes,
      provenance: { inputs: {}, notes: { ...notes, ...(firstText && { firstText }) } },
    });
    this.read.add(path);
  }

  async #dropText(path: string): Promise<void> {
    const text = this.#sourceTexts.get(path);
    if (text) await this.remove(text);
  }

  async #textNotes({ head, incoming, path }: Piece): Promise<Record<string, string>> {
    const bytes = incoming?.bytes ?? (head && (await readIntact(this.#log.tx, head)));
    if (!bytes) return {};
    const { text, encoding } = decodeFile(bytes);
    if (incoming && encoding) this.notices.push(encodingNotice(path, encoding));
    return textNotes(text);
  }
}

/** The encodings and losses of the sources that a recorder has read, once its batch is stored. */
export async function describeReadings(log: Log, { read }: Recorder): Promise<string[]> {
  if (read.size === 0) return [];
  const documents = await listDocuments(log.tx, log.workspaceId);
  const sources = ofKind(documents, "source").filter((each) => isWritten(each) && read.has(each.path));
  return new Readings(documents).describe(sources);
}

export interface Sorting {
  recorder: Recorder;
  /** The pieces that have no role yet. Each step takes out those that it gives one. */
  unsorted: Set<Piece>;
  warnings: string[];
}

export function give({ recorder, unsorted }: Sorting, piece: Piece, role: Role): Promise<void> {
  unsorted.delete(piece);
  return recorder.record(piece, role);
}
