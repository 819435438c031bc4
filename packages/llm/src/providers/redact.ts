const HIDDEN = "[hidden]";
const TELLING_LENGTH = 8;
const TELLING_LENGTH_BESIDE_MASK = 3;
const MASK = /[*•]{2,}|\.{3,}|…|x{4,}/;
const VENDOR_KEY = /\bsk-[\w*•…-]{8,}/;
const URL_LOGIN = /\/\/[^\s/@]+@/g;

/** Removes the secrets from a text, along with escaped, shortened and partly masked echoes of them. */
export function redact(text: string, secrets: readonly string[]): string {
  const spellings = secrets
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret.toWellFormed()),
    ])
    .sort((a, b) => b.length - a.length);
  return spellings
    .reduce(hide, text.replace(URL_LOGIN, `//${HIDDEN}@`))
    .replace(/\S+/g, (word) =>
      VENDOR_KEY.test(word) || secrets.some((secret) => echoes(word, secret)) ? HIDDEN : word,
    );
}

/** A placeholder key such as "x" is hidden only where it stands alone, or no message could be read. */
function hide(text: string, secret: string): string {
  if (secret.length >= TELLING_LENGTH) return text.replaceAll(secret, HIDDEN);
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return text.replace(new RegExp(`(?<!\\w)${literal}(?!\\w)`, "g"), HIDDEN);
}

function echoes(word: string, secret: string): boolean {
  if (secret.length < TELLING_LENGTH) return false;
  const length = MASK.test(word) ? TELLING_LENGTH_BESIDE_MASK : TELLING_LENGTH;
  return word.includes(secret.slice(0, length)) || word.includes(secret.slice(-length));
}
