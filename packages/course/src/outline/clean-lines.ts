import { cleanPasted } from "../text/clean-pasted.ts";
import { CODE_FENCE } from "../text/read-yaml.ts";

/**
 * The text as the parser sees it, so that its offsets hold, and a way back: every line that an edit left alone
 * regains its line end, no-break spaces or code fence, and new lines get the file's line end.
 */
export function cleanLines(original: string): { text: string; restore: (edited: string) => string } {
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  const ending = original.match(/\r\n?|\n/)?.[0] ?? "\n";
  const isOpenEnded = !/[\r\n]$/.test(original);
  const whole = original.slice(mark.length) + (isOpenEnded ? ending : "");
  const lines = (whole.match(/[^\r\n]*(?:\r\n?|\n)/g) ?? []).map((written) => ({
    written,
    clean: cleanPasted(written).replace(CODE_FENCE, "#$&"),
  }));

  const restore = (edited: string) => {
    const unused = new Map<string, string[]>();
    for (const { written, clean } of lines.toReversed()) {
      const same = unused.get(clean) ?? [];
      unused.set(clean, same);
      same.push(written);
    }
    const text = edited.replace(/.*?\n/gs, (line) => unused.get(line)?.pop() ?? line.slice(0, -1) + ending);
    return mark + (isOpenEnded ? text.replace(/(?:\r\n?|\n)$/, "") : text);
  };
  return { text: lines.map(({ clean }) => clean).join(""), restore };
}
