import { setImmediate } from "node:timers/promises";

/** Where a piece may end, best first: a paragraph, a sentence, a line, a word. */
const BOUNDARIES = [/\n[ \t\r]*\n+/g, /[.!?…؟।]["'”’»)\]]*\s+|[。！？][」』”）]*/g, /\n/g, /\s+|[、，；]/g];
const CONTINUES_CHARACTER = /^(?:[\p{M}\p{Emoji_Modifier}\udc00-\udfff]|\u200d)/u;
const LONGEST_CHARACTER = 32;

/** Pieces of at most `maxCharacters` UTF-16 units that, joined with nothing between them, are exactly the text. */
export function splitText(text: string, maxCharacters: number): string[] {
  if (!(maxCharacters >= 2)) throw new RangeError("A piece needs room for a surrogate pair.");
  const room = Math.floor(maxCharacters);
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    // Every piece costs a model call, so a boundary that would leave one nearly empty is passed over.
    const earliest = start + Math.floor(room / 4);
    const end = text.length - start <= room ? text.length : bestCut(text, earliest, start + room);
    pieces.push(text.slice(start, end));
    start = end;
  }
  return pieces;
}

function bestCut(text: string, earliest: number, latest: number): number {
  const window = text.slice(earliest, latest);
  for (const boundary of BOUNDARIES) {
    let end = 0;
    for (const match of window.matchAll(boundary)) end = match.index + match[0].length;
    if (end > 0) return earliest + end;
  }
  for (let cut = latest; cut > Math.max(earliest, latest - LONGEST_CHARACTER); cut--) {
    if (text[cut - 1] !== "\u200d" && !CONTINUES_CHARACTER.test(text.slice(cut, cut + 2))) return cut;
  }
  const splitsPair = (text.codePointAt(latest - 1) ?? 0) > 0xffff;
  return splitsPair ? latest - 1 : latest;
}

const LONGEST_HOLD_MS = 15;

/** Gives a function to await inside a long loop, so that timers, and with them a worker's heartbeat, still fire. */
export function givingWay(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_HOLD_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
