// What the dashboard keeps in a browser for one person. It outlasts a session that expires, and not signing out.

export function keptKey(personId: string, ...parts: string[]): string {
  return `dogear:${[personId, ...parts].join(":")}`;
}

// A browser whose storage is turned off throws at every use of it.

export function readKept(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser has no room, or keeps nothing. */
export function writeKept(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function forgetKept(personId: string): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(keptKey(personId, ""))) localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
