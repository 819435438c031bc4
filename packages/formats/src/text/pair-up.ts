/**
 * Pairs two lists one to one. Each key is tried in turn on what is still unpaired, and equal keys pair in
 * order. An undefined key pairs with nothing.
 */
export function pairUp<A, B, Facts>(
  left: readonly (readonly [A, Facts])[],
  right: readonly (readonly [B, Facts])[],
  keys: readonly ((facts: Facts) => string | undefined)[],
): Map<A, B> {
  const pairs = new Map<A, B>();
  const paired = new Set<B>();
  for (const keyOf of keys) {
    if (pairs.size === left.length || paired.size === right.length) break;
    const waiting = new Map<string, B[]>();
    for (const [item, facts] of right) {
      const key = paired.has(item) ? undefined : keyOf(facts);
      if (key === undefined) continue;
      const queue = waiting.get(key) ?? [];
      queue.push(item);
      waiting.set(key, queue);
    }
    for (const [item, facts] of left) {
      const key = pairs.has(item) ? undefined : keyOf(facts);
      const partner = key === undefined ? undefined : waiting.get(key)?.shift();
      if (partner === undefined) continue;
      pairs.set(item, partner);
      paired.add(partner);
    }
  }
  return pairs;
}

/** One key of several parts, if all of them are known. */
export function joinKey(...parts: (string | undefined)[]): string | undefined {
  return parts.includes(undefined) ? undefined : parts.join("\0");
}
