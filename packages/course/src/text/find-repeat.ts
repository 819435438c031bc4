import { normaliseText } from "./normalise-text.ts";

/** The first text that says what an earlier one did, apart from spacing and letter case. */
export function findRepeat(texts: string[]): string | undefined {
  const seen = new Set<string>();
  return texts.find((text) => seen.size === seen.add(normaliseText(text).toLowerCase()).size);
}
