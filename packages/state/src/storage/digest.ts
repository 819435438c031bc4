import { createHash } from "node:crypto";

export type Bytes = Uint8Array<ArrayBuffer>;

export function sha256(content: Uint8Array | string): Bytes {
  return createHash("sha256").update(content).digest();
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** A short name for a JSON value. The order of an object's keys does not count. */
export function digest(value: unknown): string {
  const json = JSON.stringify(value ?? null, withSortedKeys);
  return createHash("sha256").update(json).digest("hex").slice(0, 32);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
