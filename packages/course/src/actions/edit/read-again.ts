import { listBriefly } from "@dogear/errors";
import {
  addEvent,
  appendTo,
  damagedAmong,
  digest,
  listDocuments,
  RevisionBatch,
  type RevisionView,
  readIntact,
  sameBytes,
} from "@dogear/state";
import { type Editor, withFoldersInStep } from "../../files/linked/sync-folders.ts";
import { describeReadings, Recorder } from "../../files/take-in/record-piece.ts";
import { type SourceText, sourceAttributes, sourceTextOf } from "../../files/take-in/source-text.ts";
import { isTakenFromSource, isWritten, ofKind } from "../../model/documents.ts";
import { markOf, requireSource } from "../../model/material.ts";
import { Readings } from "../../model/readings.ts";

export interface ReadAgain {
  /** The paths of the sources that now have a newer reading. */
  renewed: string[];
  /** Those that gave just what was stored. */
  unchanged: string[];
  warnings: string[];
}

/** So many are read and then stored together, which bounds the figures that are in memory. */
const AT_ONCE = 25;

/**
 * Reads stored sources with today's readers: those at `paths`, or else all. The files are the same, so nothing that
 * was made from them is out of date. It changes nothing about which of them are sent.
 */
export function readAgain(editor: Editor, paths?: readonly string[]): Promise<ReadAgain> {
  const { db, course } = editor;
  return withFoldersInStep(editor, async () => {
    const documents = await listDocuments(db.prisma, course.id);
    const sources = paths
      ? [...new Set(paths.map((path) => requireSource(documents, path)))]
      : ofKind(documents, "source").filter(isWritten);
    const wanted = new Set(sources.map(({ path }) => path));
    const taken = documents.filter(
      (each) => isTakenFromSource(each) && isWritten(each) && wanted.has(each.path),
    );
    const damaged = await damagedAmong(db.prisma, taken);
    const readings = new Readings(documents);
    const result: ReadAgain = { renewed: [], unchanged: [], warnings: [] };

    for (let from = 0; from < sources.length; from += AT_ONCE) {
      const read = new Map<RevisionView, SourceText>();
      for (const source of sources.slice(from, from + AT_ONCE)) {
        const { path } = source;
        const bytes = await readIntact(db.prisma, source);
        const text = bytes && (await sourceTextOf({ path, bytes }));
        const before = readings.of(source).text;
        if (!text)
          result.warnings.push(`${path} was not read again: its stored copy is damaged. Add the file again.`);
        else if (text.warning && before)
          result.warnings.push(`${text.warning} The text that was read earlier is kept.`);
        else if (before && isSame(before, text) && !damaged.some((each) => each.path === path))
          result.unchanged.push(path);
        else read.set(source, text);
      }
      if (read.size > 0) await store(editor, read, damaged, result);
    }
    return result;
  });
}

function isSame(before: RevisionView, { content, attributes }: SourceText): boolean {
  return sameBytes(before.sha256, content.sha256) && digest(before.attributes) === digest(attributes);
}

function store(
  { db, course, actor }: Editor,
  read: ReadonlyMap<RevisionView, SourceText>,
  damaged: readonly RevisionView[],
  result: ReadAgain,
): Promise<void> {
  return appendTo(db, { workspaceId: course.id, actor }, async (log) => {
    const documents = await listDocuments(log.tx, course.id);
    const heads = new Map(documents.map((head) => [head.documentId, head]));
    const renewed: string[] = [];
    const recorder = await RevisionBatch.within(log, async (batch) => {
      const recorder = new Recorder(log, batch, { documents });
      for (const [seen, text] of read) {
        const head = heads.get(seen.documentId);
        // One that has changed meanwhile was read as it came in.
        if (head?.kind !== "source" || !sameBytes(head.sha256, seen.sha256)) continue;
        if (head.attributes.warning !== text.warning)
          await batch.copy(head, {
            attributes: sourceAttributes(text, markOf(head.attributes), head.attributes),
          });
        for (const figure of damaged.filter(({ path }) => path === head.path)) {
          const good = text.figures.find(({ path }) => path === figure.attributes.figure);
          if (good) await batch.add({ ...figure, content: good.content, copyOf: null });
        }
        await recorder.recordText(head.path, text, { isSameFile: true });
        if (text.warning) result.warnings.push(text.warning);
        else renewed.push(head.path);
      }
      return recorder;
    });
    if (renewed.length > 0)
      await addEvent(log, null, { type: "note", text: `Read again: ${listBriefly(renewed)}` });
    result.renewed.push(...renewed);
    result.warnings.push(...(await describeReadings(log, recorder)));
  });
}
