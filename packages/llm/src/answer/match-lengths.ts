/** For each position in `text`, how much of the start of `pattern` is found there. Linear time. */
export function prefixLengths(pattern: string, text: string): Int32Array {
  return zFunction(codesOf(pattern), codesOf(text));
}

/** For each length of `text`, from 0, how much of the end of `pattern` ends there. Linear time. */
export function suffixLengths(pattern: string, text: string): Int32Array {
  return zFunction(codesOf(pattern).reverse(), codesOf(text).reverse()).reverse();
}

export function longest(lengths: Int32Array): number {
  return lengths.reduce((most, length) => Math.max(most, length), 0);
}

function codesOf(text: string): Int32Array {
  const codes = new Int32Array(text.length);
  for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
  return codes;
}

/** Gusfield's Z algorithm over pattern, separator and text. The result has a last 0 for the text's end. */
function zFunction(pattern: Int32Array, text: Int32Array): Int32Array {
  const codes = new Int32Array(pattern.length + 1 + text.length).fill(-1);
  codes.set(pattern);
  codes.set(text, pattern.length + 1);
  const z = new Int32Array(codes.length + 1);
  let left = 0;
  let right = 0;
  for (let at = 1; at < codes.length; at++) {
    let length = at < right ? Math.min(right - at, z[at - left] ?? 0) : 0;
    while (at + length < codes.length && codes[length] === codes[at + length]) length++;
    z[at] = length;
    if (at + length > right) {
      left = at;
      right = at + length;
    }
  }
  return z.subarray(pattern.length + 1);
}
