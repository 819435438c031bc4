/**
 * Escapes what esbuild leaves outside ASCII, which with templates lowered is only in regular expressions.
 * One such character makes Node decode all of a 5 MB script, into twice the memory: 30 ms.
 */
export function toAscii(script: string): string {
  return script.replace(/\\[ -~]|\\?([\u0080-\uffff])/g, (match, wide: string | undefined) =>
    wide === undefined ? match : `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
