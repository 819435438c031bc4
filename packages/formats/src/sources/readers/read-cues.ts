import { decodeHTMLStrict } from "entities";
import { normaliseText } from "../../text/normalise-text.ts";

export interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  /** Without markup. A WebVTT voice is written as "Name: ". */
  lines: string[];
}

const TIME = String.raw`(?:\d{1,3}:){1,2}\d{1,2}(?:[.,:]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^[^\S\n]*(${TIME})[^\S\n]*(?:-{1,2}|[–—])>[^\S\n]*(${TIME}).*\n?`, "gm");
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]*)>/g;
// Only the tags that subtitles have, since a programming lecture may well say List<String> or a < b.
const MARKUP =
  /<rt>[^<]*|<\/?(?:[biucv]|lang|ruby|rt|font|span)(?:\.[^\s<>]*|\s+[\w-]+=[^<>]*)?>|<lang [\w-]+>|<\d[\d:.]*>|\{\\[^{}]*\}/gi;
const WEBVTT_BLOCK = /\n[^\S\n]*\n(?:NOTE|STYLE|REGION)(?=\s|$)[^\n]*(?:\n[^\S\n]*\S[^\n]*)*/g;

/** Whether a text opens as SubRip or WebVTT does, whatever its file is called. */
export function opensAsSubtitles(text: string): boolean {
  const opening = text.slice(0, 200).trimStart();
  return opening.startsWith("WEBVTT") || opening.replace(/^\d+\s*\n/, "").search(TIMING) === 0;
}

export function hasCues(text: string): boolean {
  return text.search(TIMING) >= 0;
}

/** Cues are found by their timings, not by blank lines, which real files double, pad with spaces or leave out. */
export function* readCues(text: string): Generator<Cue> {
  const header = text.slice(0, Math.max(0, text.search(TIMING))).trim();
  const isWebVtt = header.startsWith("WEBVTT");
  const isNumbered = !isWebVtt && /\d/.test(header.slice(-1));
  const timings = text.matchAll(TIMING);
  for (let timing = timings.next().value; timing; ) {
    const next: RegExpExecArray | undefined = timings.next().value;
    const written = text.slice(timing.index + timing[0].length, next?.index);
    const body = next ? withoutNextLabel(written, isNumbered) : written;
    yield {
      start: secondsOf(timing[1]),
      end: secondsOf(timing[2]),
      lines: spokenLines(isWebVtt ? `\n${body}`.replace(WEBVTT_BLOCK, "") : body),
    };
    timing = next;
  }
}

/** The number or name of a cue stands above its timing, and so at the end of the cue before. */
function withoutNextLabel(body: string, isNumbered: boolean): string {
  const lines = (isNumbered ? body.trimEnd() : body.slice(0, -1)).split("\n");
  const isLabel = /^\s*\d+\s*$/.test(lines.at(-1) ?? "") || (!isNumbered && lines.at(-2)?.trim() === "");
  return isLabel ? lines.slice(0, -1).join("\n") : body;
}

function spokenLines(body: string): string[] {
  return body
    .replace(VOICE, "\n$1: ")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(MARKUP, "")
    .split("\n")
    .map((line) => line && normaliseText(decodeHTMLStrict(line)))
    .filter((line) => line !== "");
}

function secondsOf(time = ""): number {
  const parts = time.replace(",", ".").split(":", 3);
  return parts.reduce((total, part) => total * 60 + Number(part), 0);
}
