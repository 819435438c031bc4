import { createHash, hash } from "node:crypto";

export type Bytes = Uint8Array<ArrayBuffer>;

export function sha256(content: Uint8Array | string): Bytes {
  return hash("sha256", content, "buffer");
}

export async function sha256OfStream(pieces: AsyncIterable<Uint8Array>): Promise<Bytes> {
  const sum = createHash("sha256");
  for await (const piece of pieces) sum.update(piece);
  return sum.digest();
}

export function hex(checksum: Uint8Array): string {
  return Buffer.from(checksum).toString("hex");
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** A short name for a JSON value. The order of an object's keys does not count. */
export function digest(value: unknown): string {
  // A replacer makes JSON several times slower, and a replay does this for every step.
  const json = JSON.stringify(value ?? null, isFlat(value) ? undefined : withSortedKeys);
  return hash("sha256", json, "hex").slice(0, 32);
}

const isFlat = (value: unknown) => Array.isArray(value) && value.every((item) => item !== Object(item));

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
