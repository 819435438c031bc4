const STRING = /"((?:[^"\\]|\\u[\da-f]{4}|\\[^u])*)(")?(\s*:)?/gi;

/** An agent that was asked for a JSON value streams JSON. What people want of that is its sentences so far. */
export function readableDraft(text: string): string {
  if (!/^\s*(?:```(?:json)?\s*)?\{/.test(text)) return text;
  const sentences = Array.from(text.matchAll(STRING)).flatMap(([, inside = "", closed, colon]) =>
    // One that is still open may yet turn out to be a key, which seldom has a space.
    colon || (!closed && !inside.includes(" ")) ? [] : unescaped(inside),
  );
  return sentences.join("\n") || "…";
}

function unescaped(inside: string): string {
  try {
    return JSON.parse(`"${inside}"`);
  } catch {
    return inside;
  }
}
