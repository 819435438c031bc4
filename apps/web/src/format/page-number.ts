/** A page or a run from the address, where anything at all may have been typed. */
export function parsePageNumber(text: string | null, highest: number): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= highest ? number : undefined;
}
