import { linesOf } from "./fences.ts";
import { suffixLengths } from "./match-lengths.ts";

/** Finds the point at which a text has begun to say one thing over and over. */

/** How long a repeat must run to be a loop: in prose, and where a real text may repeat itself, as code and data do. */
const [PROSE_RUN, ANY_RUN] = [400, 2000];
/** The same where only its numbers change, and where earlier lines come back in no fixed order. */
const [COUNTING_RUN, STALE_RUN] = [1500, 1000];
/** Lines that differ only in their first number soon make a loop. A knitting pattern differs in the others too. */
const COUNTINGS = [
  { numbers: /\d+/, copies: 20 },
  { numbers: /\d+/g, copies: 80 },
];
const WINDOW = 12_000;

/** The length of the text up to the end of its first copy, or nothing if it does not end in a loop. */
export function lengthBeforeLoop(text: string, { prose }: { prose: boolean }): number | undefined {
  if (text.length < PROSE_RUN) return undefined;
  const lines = prose ? linesOf(text) : [];
  const isProse = lines.at(-1)?.role === "prose";
  // The last line may be half written.
  const written = lines.slice(0, -1).filter(({ text, role }) => text !== "" && role === "prose");
  const ends = [
    exactLoop(text, isProse),
    ...(isProse ? [staleLines(written), ...COUNTINGS.map((each) => countingLoop(written, each))] : []),
  ];
  const end = Math.min(...ends.map((each) => each ?? text.length));
  return end < text.length ? end : undefined;
}

function exactLoop(whole: string, isProse: boolean): number | undefined {
  const text = whole.slice(-WINDOW);
  const shared = suffixLengths(text, text.slice(0, -1));
  for (let period = 1; period * 3 <= text.length; period++) {
    const run = period + (shared[text.length - period] ?? 0);
    if (run < Math.max(period * 3, PROSE_RUN)) continue;
    if (run < ANY_RUN && !(isProse && isWording(text.slice(-period)))) continue;

    const start = whole.length - run;
    const copy = whole.slice(start, start + period);
    // The run may begin anywhere in its unit. Ending at a break keeps the first copy whole, and no more.
    const lastBreak = /\n\n/.exec(copy) ?? /\n|[.!?。！？](?=\s|$)|\s/.exec(copy);
    const first = whole.lastIndexOf("\n", start) + 1 === start || !lastBreak ? 0 : lastBreak.index + 1;
    return start + period + (first * 2 < period ? first : first - period);
  }
  return undefined;
}

/** Not a rule, a row of a table or a line to fill in. */
function isWording(unit: string): boolean {
  return !unit.includes("|") && (unit.match(/\p{L}/gu)?.length ?? 0) >= 3;
}

type Written = { text: string; at: number }[];

/** A text may show something twice. Only a long stretch of third copies is a loop. */
function staleLines(lines: Written): number | undefined {
  const seen = new Map<string, number>();
  let [repeatsFrom, thirdCopies] = [0, 0];
  for (const [index, { text }] of lines.entries()) {
    const before = seen.get(text) ?? 0;
    seen.set(text, before + 1);
    if (before === 0) [repeatsFrom, thirdCopies] = [index + 1, 0];
    else if (before > 1 && isWording(text)) thirdCopies += text.length;
  }
  return thirdCopies >= STALE_RUN ? lines[repeatsFrom]?.at : undefined;
}

/** "12. Stir it well.", "13. Stir it well.", and so on, in one line or in several. */
function countingLoop(lines: Written, { numbers, copies }: (typeof COUNTINGS)[number]): number | undefined {
  const forms = lines.map(({ text }) => text.replace(numbers, "0"));
  for (let period = 1; period * copies <= forms.length; period++) {
    let from = forms.length - period;
    while (from > 0 && forms[from - 1] === forms[from - 1 + period]) from--;
    const run = forms.slice(from);
    const words =
      forms
        .slice(-period)
        .join(" ")
        .match(/\p{L}{2,}/gu)?.length ?? 0;
    const isLong = run.length >= period * copies && run.join("").length >= COUNTING_RUN;
    if (isLong && words >= 4 && isWording(run.join(""))) return lines[from + period]?.at;
  }
  return undefined;
}
