import { wordsOf } from "./words.ts";

const MAX_BYTES = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Letters, digits and hyphens, in any script: never empty, at most 80 bytes, and a legal name on every OS. */
export function slugify(text: string): string {
  const whole = wordsOf(text.replace(/['’ʼ]/g, "")).join("-");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_BYTES));
  const slug = whole.slice(0, read).replace(/-$/, "");
  if (slug === "") return "untitled";
  return WINDOWS_DEVICE.test(slug) ? `${slug}-1` : slug;
}
