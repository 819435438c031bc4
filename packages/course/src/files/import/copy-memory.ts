import { groupBy } from "@dogear/basics";
import type { ExportRecord } from "@dogear/formats/recognise";
import { hex, listRevisions, type Reader, type RevisionView, sameBytes, storableText } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import type { Remembered } from "../take-in/compare-files.ts";

/**
 * What an uploaded copy held of each of the course's files before its owner worked on it. That is the latest of
 * what was first stored, what was last uploaded, and what the copy's own record says was exported.
 */
export async function recallCopy(
  db: Reader,
  courseId: string,
  heads: readonly RevisionView[],
  copy: { paths: ReadonlySet<string>; record: ExportRecord | undefined },
): Promise<Remembered[]> {
  const shown = (await listRevisions(db, courseId)).filter((each) => !each.shadowed && isFile(each));
  const histories = groupBy(shown, ({ documentId }) => documentId);
  const rows = await db.uploadedFile.findMany({ where: { document: { workspaceId: courseId } } });
  const uploaded = new Map(rows.map((row) => [row.documentId, row]));
  const exported = new Map(copy.record?.files.map(({ path, sha256 }) => [path.normalize(), sha256]));
  const wasExported = ({ path, sha256 }: RevisionView) => exported.get(path.normalize()) === hex(sha256);

  const bases = heads.filter(isFile).map((head) => {
    const history = histories.get(head.documentId) ?? [];
    const lastCurrent = (base: Remembered) =>
      history.findLastIndex(({ sha256 }) => sameBytes(sha256, base.sha256));
    const known = [uploaded.get(head.documentId), history.findLast(wasExported)].filter(
      (base) => base !== undefined,
    );
    const [latest] = known.sort((a, b) => lastCurrent(b) - lastCurrent(a));
    return { head, base: latest ?? history[0] ?? head };
  });

  // A copy may be from before a file was renamed, or from after.
  const claimed = new Set(bases.map(({ base }) => base.path).filter((path) => copy.paths.has(path)));
  return bases.flatMap(({ head, base: { documentId, path, sha256 } }) => {
    if (copy.paths.has(path)) return [{ documentId, path, sha256 }];
    return claimed.has(head.path) ? [] : [{ documentId, path: head.path, sha256 }];
  });
}

export async function rememberCopy(tx: Reader, files: readonly Remembered[]): Promise<void> {
  const rows = files.map(({ documentId, path, sha256 }) => ({
    documentId,
    path: storableText(path),
    sha256: new Uint8Array(sha256),
  }));
  await tx.uploadedFile.deleteMany({
    where: { documentId: { in: rows.map(({ documentId }) => documentId) } },
  });
  await tx.uploadedFile.createMany({ data: rows, skipDuplicates: true });
}
