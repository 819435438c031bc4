import { posix } from "node:path";
import { badInput } from "@dogear/errors";
import { copyRevision, listDocuments, type RevisionView, readIntact, sameBytes } from "@dogear/state";
import { type EarlierPicture, takeSnapshot } from "../../files/import/snapshot.ts";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { sourceAttributes } from "../../model/attributes.ts";
import { isFile, isWritten, ofKind } from "../../model/documents.ts";
import { requireFile } from "../../model/material.ts";
import { Paths } from "../../model/paths.ts";
import { editCourse } from "./edit-course.ts";

export interface Fetched {
  documentId: string;
  path: string;
  outcome: "added" | "changed" | "unchanged";
  warnings: string[];
}

/** Stores what is at an address as a source. A snapshot that the course has of that address gets a new version. */
export async function addWebPage(editor: Editor, given: string): Promise<Fetched> {
  const address = addressOf(given);
  const { notFetched, pictures, ...file } = await takeSnapshot(
    address,
    await earlierPictures(editor, address),
  );
  const incoming = await prepare(file, undefined, { isSource: true });
  const unread = incoming.source?.warning;
  if (unread)
    throw badInput(
      "not-material",
      unread.replace(file.path, () => address),
      "Nothing was changed.",
    );
  const fetched = sourceAttributes.encode({
    address,
    fetchedAt: new Date().toISOString(),
    notFetched,
    ...(pictures && { pictures }),
  });

  const result: Fetched = { documentId: "", path: "", outcome: "added", warnings: [] };
  // The folders are read in again, since the fetch may have been slow.
  await editCourse({ ...editor, foldersInStep: false }, async (log, course) => {
    const head = snapshotOf(course.documents, address);
    if (head && sameBytes(head.sha256, incoming.content.sha256)) {
      await copyRevision(log, head, { attributes: { ...head.attributes, ...fetched } });
      const warnings = notFetched.map((loss) => `${head.path}: ${loss}`);
      Object.assign(result, { documentId: head.documentId, path: head.path, outcome: "unchanged", warnings });
      return `Fetched ${head.path} again, and found no change`;
    }
    if (head && posix.extname(head.path) !== posix.extname(file.path)) {
      const message = `${address} is no longer the same kind of file as ${head.path}, which is left as it is.`;
      throw badInput(
        "not-fetched",
        message,
        "Check the address in your browser. To take what is there now, remove the old file first.",
      );
    }
    const path = head?.path ?? new Paths(course.documents).claim(file.path, undefined);
    const files = [{ ...incoming, path, documentId: head?.documentId, fetched }];
    const { ids, warnings } = await takeIn(log, course, { files });
    Object.assign(result, { documentId: ids.get(path), path, outcome: head ? "changed" : "added", warnings });
    return head ? `Fetched a newer ${path}` : `Added ${path} from the web`;
  });
  return result;
}

export async function fetchAgain(editor: Editor, path: string): Promise<Fetched> {
  const { address } = requireFile(await listDocuments(editor.db.prisma, editor.course.id), path).attributes;
  if (address) return addWebPage(editor, address);
  throw badInput(
    "not-a-web-page",
    `${path} was not fetched from the web.`,
    "To change it, add the newer file.",
  );
}

function snapshotOf(documents: readonly RevisionView[], address: string): RevisionView | undefined {
  return ofKind(documents, "source").find((each) => isFile(each) && each.attributes.address === address);
}

async function earlierPictures({ db, course }: Editor, address: string): Promise<EarlierPicture> {
  const documents = await listDocuments(db.prisma, course.id);
  const head = snapshotOf(documents, address);
  const { pictures = {} } = sourceAttributes.decode(head?.attributes ?? {});
  const figures = ofKind(documents, "figure").filter((each) => isWritten(each) && each.path === head?.path);
  return async (key) => {
    const figure = figures.find(({ attributes }) =>
      attributes.figure?.startsWith(`figures/${pictures[key]}.`),
    );
    return figure && readIntact(db.prisma, figure);
  };
}

/** One spelling for each page, so that adding it twice makes one source. Whether it may be fetched is checked later. */
function addressOf(given: string): string {
  const url = URL.parse(given.trim());
  if (!url) return given;
  url.hash = "";
  return url.href;
}
