// A JPEG is a run of segments, each with a marker and its length, and then the picture itself.

const [START_OF_SCAN, EXIF_OR_XMP, IPTC, COMMENT] = [0xda, 0xe1, 0xed, 0xfe];
const UPRIGHT = 1;
/** An Exif segment that holds only an orientation, which goes in at `ORIENTATION_AT`. */
const BARE_EXIF = "ffe100224578696600004d4d002a00000008000101120003000000010000000000000000";
const ORIENTATION_AT = 29;

function* segmentsOf(jpeg: Buffer): Generator<Buffer> {
  let at = 2;
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== START_OF_SCAN) {
    // A marker may be padded with more of its first byte.
    const end = at + (jpeg[at + 1] === 0xff ? 1 : 2 + jpeg.readUInt16BE(at + 2));
    yield jpeg.subarray(at, end);
    at = end;
  }
  yield jpeg.subarray(at);
}

/** Exif's entry for it, in either order of bytes: its tag, its type, a count of one, and a value from 1 to 8. */
function orientationIn(segment: Buffer): number {
  if (segment[1] !== EXIF_OR_XMP) return UPRIGHT;
  const [, big, little] =
    /^(?:..)*?(?:0112000300000001000([1-8])|12010300010000000([1-8])00)/.exec(segment.toString("hex")) ?? [];
  return Number(big ?? little ?? UPRIGHT);
}

/** Without the place, the time and the names that a camera notes in a photo. Which way is up is kept. */
export function withoutCameraNotes(bytes: Uint8Array): Buffer {
  const jpeg = Buffer.from(bytes);
  const kept = [...segmentsOf(jpeg)].flatMap((segment) => {
    if (![EXIF_OR_XMP, IPTC, COMMENT].includes(segment[1] ?? 0)) return [segment];
    const bare = Buffer.from(BARE_EXIF, "hex");
    bare[ORIENTATION_AT] = orientationIn(segment);
    return bare[ORIENTATION_AT] === UPRIGHT ? [] : [bare];
  });
  return Buffer.concat([jpeg.subarray(0, 2), ...kept]);
}

/** Whether a JPEG is stored on its side or upside down, with a note to turn it. */
export function isTurned(bytes: Uint8Array): boolean {
  return [...segmentsOf(Buffer.from(bytes))].some((segment) => orientationIn(segment) !== UPRIGHT);
}
