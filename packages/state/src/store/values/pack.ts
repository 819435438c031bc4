import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants } from "node:zlib";
import type { Codec } from "@dogear/db";
import pLimit from "p-limit";
import { type Bytes, sameBytes, sha256 } from "./digest.ts";

export interface Packed {
  content: Bytes;
  codec: Codec;
  /** Of the plain bytes, so that it also vouches for the decompression. */
  sha256: Bytes;
}

const WORTH_COMPRESSING_BYTES = 512;
const brotli = promisify(brotliCompress);
// Each encoder holds memory outside the heap until its result is taken, and thousands of lessons can end at once.
const fewAtOnce = pLimit(16);

function compress(plain: Uint8Array): Promise<Bytes> {
  return fewAtOnce(() => brotli(plain, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }));
}

export async function pack(plain: Uint8Array): Promise<Packed> {
  const checksum = sha256(plain);
  if (plain.length >= WORTH_COMPRESSING_BYTES) {
    const content = await compress(plain);
    if (content.length < plain.length) return { content, codec: "brotli", sha256: checksum };
  }
  return { content: new Uint8Array(plain), codec: "plain", sha256: checksum };
}

/** The plain bytes, or `undefined` if what was stored is damaged. */
export function unpack({ content, codec, sha256: checksum }: Packed): Buffer | undefined {
  try {
    const plain = codec === "brotli" ? brotliDecompressSync(content) : asBuffer(content);
    return sameBytes(sha256(plain), checksum) ? plain : undefined;
  } catch {
    return undefined;
  }
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
}

/** JSON in UTF-8, with no bytes at all for `undefined`. JSON escapes NUL and lone surrogates, so any string survives. */
export const FORMAT = 1;

export interface StoredOutput extends Packed {
  format: number;
}

/** Also gives the value as a replay will see it. */
export async function encodeOutput<T>(value: T): Promise<{ stored: StoredOutput; value: T }> {
  const json = JSON.stringify(value) ?? "";
  return { stored: { ...(await pack(Buffer.from(json))), format: FORMAT }, value: parseOutput(json) };
}

/** `undefined` if it is damaged. The checksum and the step's fingerprint are what vouch for its type. */
export function decodeOutput<T>(stored: StoredOutput): { value: T } | undefined {
  const plain = stored.format === FORMAT ? unpack(stored) : undefined;
  return plain && { value: parseOutput(plain.toString()) };
}

export function parseOutput<T>(json: string): T {
  return (json === "" ? undefined : JSON.parse(json)) as T;
}
