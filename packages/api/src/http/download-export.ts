import { exportFile, FILE_FORMATS, requireCourse } from "@dogear/course";
import type { Database } from "@dogear/db";
import { z } from "zod";

export const exportRequest = z.object({
  format: z.enum(FILE_FORMATS),
  language: z.string().max(100).optional(),
});

/** For anyone who is signed in: a viewer can read every document already. It is no procedure, as those answer in JSON. */
export async function downloadExport(db: Database, slug: string, query: unknown): Promise<Response> {
  const request = exportRequest.parse(query);
  const { name, mediaType, bytes } = await exportFile(db, await requireCourse(db.prisma, slug), request);
  return new Response(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
    headers: {
      "content-type": mediaType,
      "content-length": String(bytes.length),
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
