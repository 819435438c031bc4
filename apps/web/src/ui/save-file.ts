export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
