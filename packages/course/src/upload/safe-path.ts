import { badInput, type DogearError } from "@dogear/errors";

const NAME_LENGTH = 255;
const PATH_BYTES = 1_024;
// Windows drops the dots and spaces that end a name, and reads `C:x` as a path on another drive.
const LEADS_OUTSIDE = /^\/|^(?:\.\/+)*[a-z]:|(?:^|\/)\.\.[. ]*(?:\/|$)/i;

/** A relative path in NFC, with "/", that stays inside the course. Anything else is refused, never repaired. */
export function safePath(written: string, zip: string | undefined): string {
  const slashed = written.toWellFormed().normalize("NFC").replaceAll("\\", "/");
  if (Buffer.byteLength(slashed) > PATH_BYTES) throw unsafePath(written, zip, "is too long a path");
  if (LEADS_OUTSIDE.test(slashed)) throw unsafePath(written, zip, "points outside the course folder");
  const names = slashed.split("/").filter((name) => name !== "" && name !== ".");
  if (names.length === 0 || slashed.includes("\0")) throw unsafePath(written, zip, "is not a file's name");
  if (names.some((name) => name.length > NAME_LENGTH)) throw unsafePath(written, zip, "has too long a name");
  return names.join("/");
}

export function unsafePath(path: string, zip: string | undefined, cause: string): DogearError {
  return badInput(
    "unsafe-path",
    `${JSON.stringify(path.slice(0, 300))}${zip ? ` in ${zip}` : ""} ${cause}.`,
    "Remove it, or put the real file inside the course folder under an ordinary name, and upload again.",
  );
}
