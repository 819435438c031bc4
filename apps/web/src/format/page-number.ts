/** A page or a cursor from the address, where anything at all may have been typed. */
export function parsePageNumber(text: string | string[] | undefined, highest: number): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= highest ? number : undefined;
}
