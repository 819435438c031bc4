const NAMED_AT_MOST = 3;

export function listBriefly(names: readonly string[]): string {
  const rest = names.length - NAMED_AT_MOST;
  const shown = rest > 0 ? [...names.slice(0, NAMED_AT_MOST), `${rest} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
