export interface Extracted {
  text: string;
  /** Names the file, what could not be read and why, and the next move. */
  warning?: string;
}

export function unreadable(path: string, cause: string, nextMove: string): Extracted {
  return { text: "", warning: `${path} was not used: ${cause}. ${nextMove}` };
}
