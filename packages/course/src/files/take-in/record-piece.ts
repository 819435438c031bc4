import { randomUUID } from "node:crypto";
import { decodeFile, encodingNotice } from "@dogear/formats/text";
import {
  type Attributes,
  deletedContent,
  digest,
  type Log,
  type Provenance,
  type RevisionBatch,
  type RevisionView,
  readIntact,
} from "@dogear/state";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { isUndone, isWritten, type Kind, ofKind, textNotes, writtenAt } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import type { Incoming, SourceText } from "./incoming.ts";
import type { Piece } from "./pieces.ts";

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
const ABOUT_THE_TEXT = ["text", "simulated", "score", "flagged", "writtenBy", "absent"];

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
  readonly #log: Log;
  readonly #batch: RevisionBatch;
  readonly #sourceTexts: Map<string, RevisionView>;

  constructor(log: Log, batch: RevisionBatch, course: Course) {
    this.#batch = batch;
    this.#log = log;
    this.#sourceTexts = new Map(ofKind(course.documents, "source-text").map((text) => [text.path, text]));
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
    if (kind === "source") await this.recordText(path, incoming?.source);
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

  async recordText(path: string, source: SourceText | undefined): Promise<void> {
    if (!source) return;
    const { content, characters, notes } = source;
    await this.#batch.add({
      documentId: this.#sourceTexts.get(path)?.documentId ?? randomUUID(),
      kind: "source-text",
      path,
      content,
      attributes: sourceTextAttributes.encode({ characters }),
      origin: "import",
      author: this.#log.actor,
      provenance: { inputs: {}, notes },
    });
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
