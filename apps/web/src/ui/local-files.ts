export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a file input's `accept`. */
export const IMAGE_ENDINGS = ".png,.jpg,.jpeg,.gif,.webp,.avif,.svg";

export function readDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
