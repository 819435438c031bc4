import { type Packed, pack, unpack } from "../storage/pack.ts";

/** JSON in UTF-8, with no bytes at all for `undefined`. JSON escapes NUL and lone surrogates, so any string survives. */
const FORMAT = 1;

export interface StoredOutput extends Packed {
  format: number;
}

export async function encodeOutput(value: unknown): Promise<{ stored: StoredOutput; value: unknown }> {
  const json = JSON.stringify(value) ?? "";
  return { stored: { ...(await pack(Buffer.from(json))), format: FORMAT }, value: parse(json) };
}

export function decodeOutput(stored: StoredOutput): { value: unknown } | undefined {
  const plain = stored.format === FORMAT ? unpack(stored) : undefined;
  return plain && { value: parse(plain.toString()) };
}

function parse(json: string): unknown {
  return json === "" ? undefined : JSON.parse(json);
}
