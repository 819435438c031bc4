import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Text from UTF-8, UTF-16 or Windows-1252 bytes, without a byte-order mark and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes)).replace(/\r\n?/g, "\n");
}

function encodingOf(bytes: Uint8Array): "utf-16" | "utf-8" | "windows-1252" {
  const [first, second] = bytes;
  const hasMark = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  // iconv-lite works out the byte order itself.
  if (hasMark || first === 0 || second === 0) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
