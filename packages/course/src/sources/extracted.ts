export interface Extracted {
  text: string;
  /** Names the file, what could not be read and why, and the next move. */
  warning?: string;
}

export function unreadable(path: string, cause: string, nextMove: string): Extracted {
  return { text: "", warning: `${path} was not used: ${cause}. ${nextMove}` };
}

export function tooLarge(path: string): Extracted {
  const nextMove = "Split it into smaller files, or save it as plain text.";
  return unreadable(path, "it unpacks to more than the limit for one document", nextMove);
}
