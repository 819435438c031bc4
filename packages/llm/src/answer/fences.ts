export interface Line {
  text: string;
  /** Where it begins in the whole text. */
  at: number;
  role: "prose" | "opens" | "code" | "closes";
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})\s*(.*)$/;

/** The lines of a Markdown text, which may have broken off anywhere, and which of them are in code fences. */
export function linesOf(markdown: string): Line[] {
  let open: string | undefined;
  let at = 0;
  return markdown.split("\n").map((whole) => {
    const text = whole.trimEnd();
    const line: Line = { text, at, role: open ? "code" : "prose" };
    const [, fence, language] = FENCE.exec(text) ?? [];
    if (fence && !open) [open, line.role] = [fence, "opens"];
    else if (open && fence?.startsWith(open) && !language) [open, line.role] = [undefined, "closes"];
    at += whole.length + 1;
    return line;
  });
}
