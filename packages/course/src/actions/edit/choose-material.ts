import { badInput, DogearError, listBriefly } from "@dogear/errors";
import { whyUnread } from "@dogear/formats/sources";
import {
  addEvent,
  appendTo,
  listDocuments,
  RevisionBatch,
  type RevisionView,
  readContent,
  sameBytes,
} from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { withFoldersInStep } from "../../files/linked/sync-folders.ts";
import { stopSending } from "../../files/privacy/stop-sending.ts";
import { describeReadings, Recorder } from "../../files/take-in/record-piece.ts";
import { type SourceText, sourceAttributes, sourceTextOf } from "../../files/take-in/source-text.ts";
import { loadCourse } from "../../model/load-course.ts";
import { isMaterial, requireFile } from "../../model/material.ts";

interface Change {
  seen: RevisionView;
  send: boolean;
  /** For a file that has never been read as material. */
  text: SourceText | undefined;
}

/**
 * A person's word on which files a model may be sent, by path. The files stay in the course, and in its folders.
 * Resolves to any warnings.
 */
export function chooseMaterial(
  editor: Editor,
  choices: readonly { path: string; send: boolean }[],
): Promise<string[]> {
  const { db, course, actor } = editor;
  return withFoldersInStep(editor, async () => {
    const documents = await listDocuments(db.prisma, course.id);
    const changes: Change[] = [];
    for (const [path, send] of new Map(choices.map((each) => [each.path, each.send]))) {
      const seen = requireFile(documents, path);
      if (isMaterial(seen) === send) continue;
      const isNew = seen.kind !== "source";
      const text = isNew
        ? await sourceTextOf({ path: seen.path, bytes: await readContent(db.prisma, seen) })
        : undefined;
      if (isNew && !text) {
        const { nextMove } = whyUnread(path);
        throw badInput("not-material", `${path} is of a type that a model cannot be sent.`, nextMove);
      }
      changes.push({ seen, send, text });
    }
    if (changes.length === 0) return [];

    return appendTo(db, { workspaceId: course.id, actor }, async (log) => {
      const now = await loadCourse(log.tx, course);
      const recorder = await RevisionBatch.within(log, async (batch) => {
        const recorder = new Recorder(log, batch, now);
        for (const { seen, send, text } of changes) {
          const head = requireFile(now.documents, seen.path);
          if (text && !sameBytes(head.sha256, seen.sha256)) throw changedMeanwhile(head);
          const material = send ? "marked" : "left-out";
          const attributes = text ? sourceAttributes(text, material) : { ...head.attributes, material };
          // As a person's own change, which a restore leaves as it is.
          await batch.copy(head, {
            kind: "source",
            attributes,
            origin: "person",
            author: actor,
            copyOf: null,
          });
          await recorder.recordText(head.path, text);
        }
        return recorder;
      });
      for (const [send, words] of [
        [true, "Marked as material"],
        [false, "Left out of the material"],
      ] as const) {
        const paths = changes.filter((change) => change.send === send).map(({ seen }) => seen.path);
        if (paths.length > 0)
          await addEvent(log, null, { type: "note", text: `${words}: ${listBriefly(paths)}` });
      }
      const withdrawn = changes.flatMap(({ seen, send }) => (send ? [] : seen));
      return [
        ...changes.flatMap(({ text }) => text?.warning ?? []),
        ...(await describeReadings(log, recorder)),
        ...(await stopSending(log, withdrawn)),
      ];
    });
  });
}

function changedMeanwhile({ path }: RevisionView): DogearError {
  const message = `${path} changed while it was being read, so nothing was marked.`;
  return new DogearError({ kind: "conflict", code: "edit-conflict", message, hint: "Mark it again." });
}
