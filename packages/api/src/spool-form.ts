import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { badInput, codeOf, DogearError } from "@dogear/errors";
import type { UploadedFile } from "@dogear/formats/archive";
import { LIMITS } from "@dogear/formats/limits";
import { Busboy } from "@fastify/busboy";

const FORM_LIMITS = { fields: 20, fieldSize: 8 * 1024 * 1024, files: LIMITS.files * 5 };

/** A form whose files are on disk. Only its text fields are entries. */
export class SpooledForm extends FormData {
  readonly #files = new Map<string, UploadedFile[]>();

  filesUnder(field: string): UploadedFile[] {
    const files = this.#files.get(field) ?? [];
    this.#files.set(field, files);
    return files;
  }

  get fileFields(): string[] {
    return [...this.#files.keys()];
  }
}

export function isForm({ headers }: Request): boolean {
  return /^multipart\/form-data/i.test(headers.get("content-type") ?? "");
}

/**
 * Lets `answer` read a request's form without holding its files in memory. They go to disk only if it asks for the
 * form, which tRPC does once it knows that the caller may upload, and are removed once it has answered.
 */
export async function withSpooledForm(
  request: Request,
  answer: (request: Request) => Promise<Response>,
): Promise<Response> {
  if (!isForm(request)) return answer(request);
  let folder: string | undefined;
  async function formData(): Promise<FormData> {
    try {
      folder = await mkdtemp(join(tmpdir(), "dogear-upload-"));
      return await spool(request, join(folder, "files"));
    } catch (error) {
      throw explained(error);
    }
  }
  const { url, method, headers, signal } = request;
  try {
    return await answer(Object.assign(new Request(url, { method, headers, signal }), { formData }));
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

/** The files go one after another into `file`. */
async function spool({ headers, body }: Request, file: string): Promise<SpooledForm> {
  const form = new SpooledForm();
  const parser = new Busboy({
    headers: { "content-type": headers.get("content-type") ?? "" },
    preservePath: true,
    limits: FORM_LIMITS,
  });
  const refuse = () => parser.destroy(tooLarge());
  parser.on("filesLimit", refuse).on("fieldsLimit", refuse);
  parser.on("field", (name, value, _, isCut) => (isCut ? refuse() : form.append(name, value)));

  const disk = await open(file, "wx");
  let end = 0;
  let written = Promise.resolve();
  parser.on("file", (field, content, name = "") => {
    content.on("error", (error) => parser.destroy(error));
    written = written.then(async () => {
      const offset = end;
      for await (const chunk of content as AsyncIterable<Buffer>) {
        await disk.appendFile(chunk);
        end += chunk.length;
      }
      // Browsers write these three characters of a name so, and no others.
      const path = name.replace(/%(?:22|0D|0A)/g, decodeURIComponent);
      form.filesUnder(field).push({ path, size: end - offset, place: { file, offset } });
    });
    written.catch((error) => parser.destroy(error));
  });
  try {
    await pipeline(body ?? [], parser);
    await written;
    return form;
  } finally {
    await disk.close();
  }
}

function tooLarge(): DogearError {
  return badInput(
    "upload-too-large",
    "The upload is larger than a course may be.",
    "Upload only the course's own folder.",
  );
}

function explained(cause: unknown): DogearError {
  if (cause instanceof DogearError) return cause;
  if (cause instanceof Error && "syscall" in cause && codeOf(cause) !== "ECONNRESET") {
    return new DogearError({
      kind: "failed",
      code: "cannot-write",
      message: `The upload could not be put in Dogear's temporary folder (${codeOf(cause)}), so nothing was changed.`,
      hint: "Whoever runs Dogear can make room there, or point TMPDIR at another folder.",
      cause,
    });
  }
  const message = "The upload did not arrive whole, so nothing was changed.";
  return new DogearError({
    kind: "bad-input",
    code: "bad-request",
    message,
    hint: "Upload it again.",
    cause,
  });
}
