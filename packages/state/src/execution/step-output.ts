import { type Packed, pack, unpack } from "../storage/pack.ts";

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
