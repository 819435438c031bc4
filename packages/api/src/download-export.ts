import { requireCourse, versionFile } from "@dogear/course";
import { linkedImage } from "@dogear/course/images";
import type { Database } from "@dogear/db";
import { exportFile } from "@dogear/export";
import { FILE_FORMATS } from "@dogear/export/formats";
import { z } from "zod";

export const exportRequest = z.object({
  format: z.enum(FILE_FORMATS),
  language: z.string().max(100).optional(),
});

/** For anyone who is signed in: a viewer can read every document already. It is no procedure, as those answer in JSON. */
export async function downloadExport(
  db: Database,
  slug: string,
  request: z.infer<typeof exportRequest>,
): Promise<Response> {
  return download(await exportFile(db, await requireCourse(db.prisma, slug), request));
}

export const versionRequest = z.object({ document: z.uuid(), position: z.coerce.number().int().positive() });

/** One version of one of a course's files, as it was given. */
export async function downloadVersion(
  db: Database,
  slug: string,
  { document, position }: z.infer<typeof versionRequest>,
): Promise<Response> {
  const file = await versionFile(db, await requireCourse(db.prisma, slug), {
    documentId: document,
    position,
  });
  return download({ ...file, mediaType: "application/octet-stream" });
}

export const imageRequest = z.object({ from: z.string(), link: z.string() });

/** An `img` shows it all the same. As an attachment, a drawing can never be opened as a page of the dashboard. */
export async function downloadImage(
  db: Database,
  slug: string,
  request: z.infer<typeof imageRequest>,
): Promise<Response> {
  return download(await linkedImage(db.prisma, await requireCourse(db.prisma, slug), request));
}

/** It is sent as it is made. A failure on the way breaks the connection, so half a file never looks whole. */
function download({
  name,
  mediaType,
  content,
}: {
  name: string;
  mediaType: string;
  content: AsyncIterable<Uint8Array>;
}): Response {
  const pieces = content[Symbol.asyncIterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await pieces.return?.()),
  });
  return new Response(body, {
    headers: {
      "content-type": mediaType,
      "content-disposition": attachment(name),
      "cache-control": "no-store",
    },
  });
}

/** RFC 6266: the real name percent-encoded, after a plain one for clients that know no better. */
function attachment(name: string): string {
  const plain = name.replace(/[^\w.-]/gu, "_");
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
