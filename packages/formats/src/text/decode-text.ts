import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** The detector's name for each encoding that it may answer with, and the name that people and iconv-lite know. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  "utf-16": "UTF-16",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  cp1252: "Windows-1252",
  cp1251: "Windows-1251",
  gb18030: "GB18030",
  cp932: "Shift-JIS",
};
const DETECTING = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, ignoreThreshold: true };

export interface Decoded {
  /** Without a byte-order mark, and with LF line ends. */
  text: string;
  /** Undefined for UTF-8. */
  encoding: string | undefined;
}

/** A file's text, and the encoding that it was taken to have, unless the caller knows that. */
export function decodeFile(bytes: Uint8Array, encoding = encodingOf(bytes)): Decoded {
  const text = iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n");
  return { text, encoding: encoding === "UTF-8" ? undefined : encoding };
}

export function decodeText(bytes: Uint8Array): string {
  return decodeFile(bytes).text;
}

/**
 * No detector is right by itself on files that have always been read. The best takes UTF-8 that opens with "BMI" for a
 * bitmap, and misread 12 of 499 Western lines, such as "Voyage à Paris", until Windows-1252 was given three times the odds.
 */
function encodingOf(bytes: Uint8Array): string {
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return "UTF-8";
  const [best] = chardet
    .detectAll(bytes, { ...DETECTING, maxBytes: bytes.length })
    .map(({ encoding, confidence }) => ({ encoding, odds: confidence * (encoding === "cp1252" ? 3 : 1) }))
    .sort((a, b) => b.odds - a.odds);
  return ENCODINGS[best?.encoding ?? ""] ?? "Windows-1252";
}

/** What a person is told of a file that was not read as UTF-8, since any other encoding is a guess. */
export function encodingNotice(path: string, encoding: string): string {
  return `${path} is not UTF-8, and was read as ${encoding}. If its text looks wrong, save it as UTF-8.`;
}
