import { randomUUID } from "node:crypto";
import {
  type Attributes,
  addRevision,
  copyRevision,
  deletedContent,
  digest,
  type Log,
  type Provenance,
  type RevisionView,
} from "@dogear/state";
import { isWritten, type Kind, ofKind } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { textNotes } from "../course/text-notes.ts";
import { decodeText } from "../text/decode-text.ts";
import { fileOf, type Piece } from "./pieces.ts";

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
const ABOUT_THE_TEXT = ["text", "simulated", "score", "flagged"];

/** Writes what an intake finds. A piece that is as it was, in the role that it had, gets no revision. */
export class Recorder {
  /** The document that each piece turned out to be, by path. */
  readonly ids = new Map<string, string>();
  readonly #log: Log;
  readonly #course: Course;

  constructor(log: Log, course: Course) {
    this.#log = log;
    this.#course = course;
  }

  async record(piece: Piece, role: Role): Promise<void> {
    const { head, incoming, path } = piece;
    const { kind, attributes } = role;
    const documentId = head?.documentId ?? role.documentId ?? incoming?.documentId ?? randomUUID();
    this.ids.set(path, documentId);
    const same = head?.kind === kind && digest(head.attributes) === digest(attributes) && !role.provenance;
    if (!incoming && same) return;

    const { inputs, notes } = role.provenance ?? head?.provenance ?? { inputs: {}, notes: {} };
    const isText = kind !== "file" && kind !== "source";
    const ofText = isText ? textNotes(decodeText((await fileOf(this.#log.tx, piece)).bytes)) : {};
    // New line ends or a new name leave it the same text, and still its author's.
    const untouched =
      head !== undefined &&
      (!incoming || (isWritten(head) && isText && ofText.text === head.provenance.notes.text));
    const lasting = Object.entries(notes).filter(([name]) => untouched || !ABOUT_THE_TEXT.includes(name));
    const revision = {
      documentId,
      kind,
      path,
      attributes,
      provenance: { inputs, notes: { ...Object.fromEntries(lasting), ...ofText } },
    };

    if (incoming) {
      const by = untouched
        ? { origin: head.origin, author: head.author, copyOf: head.copyOf ?? head.position }
        : ({ origin: head || incoming.documentId ? "person" : "import", author: this.#log.actor } as const);
      await addRevision(this.#log, { ...revision, ...by, content: incoming.content });
    } else if (head) {
      await copyRevision(this.#log, head, revision);
    }
    if (kind === "source") await this.#recordText(piece);
    else if (head?.kind === "source") await this.#dropText(head.path);
  }

  async remove(head: RevisionView): Promise<void> {
    const by = { origin: "person", author: this.#log.actor, copyOf: null } as const;
    await addRevision(this.#log, { ...head, ...by, content: await deletedContent() });
    if (head.kind === "source") await this.#dropText(head.path);
  }

  async #recordText({ path, incoming }: Piece): Promise<void> {
    if (!incoming?.source) return;
    const { content, characters, notes } = incoming.source;
    await addRevision(this.#log, {
      ...{ documentId: this.#textOf(path)?.documentId ?? randomUUID(), kind: "source-text", path, content },
      attributes: { characters: String(characters) },
      origin: "import",
      author: this.#log.actor,
      provenance: { inputs: {}, notes },
    });
  }

  async #dropText(path: string): Promise<void> {
    const text = this.#textOf(path);
    if (text) await this.remove(text);
  }

  #textOf(path: string): RevisionView | undefined {
    return ofKind(this.#course.documents, "source-text").find((text) => text.path === path);
  }
}
