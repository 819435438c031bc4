import { normaliseText } from "../../text/normalise-text.ts";
import { type Cue, readCues } from "./read-cues.ts";
import { placeMark } from "./reading.ts";

const SPEAKER =
  /^(?:>> ?|- )?([\p{Lu}\p{Lo}][\p{L}\p{M}\d.'’_-]{0,24}(?:,? [\p{Lu}\d(][^\s:]{0,24}| d[aeo]s?){0,4}):(?: |$)/u;
const NEW_VOICE = /^(?:>>|[-–] )/;
const SENTENCE_END = /[.!?…。！？]["'”’»)」]?$/;
/** A paragraph ends at such a pause (seconds) or length. Automatic captions have no full stops to wait for. */
const AFTER_SENTENCE = { pause: 2, length: 600 };
const ANYWHERE = { pause: 5, length: 1_200 };
const ROLLING_GAP_SECONDS = 0.5;
const ROLLING_LINES = 4;
/** A quick exchange would otherwise have more marks than words. */
const SECONDS_BETWEEN_MARKS = 30;

/** What is said in SubRip or WebVTT subtitles, as paragraphs that name their speakers and times. */
export function subtitleText(subtitles: string): string {
  const paragraphs: string[] = [];
  let lines: string[] = [];
  let length = 0;
  let speaker: string | undefined;
  let previous: Cue | undefined;
  let marked: number | undefined;

  const endParagraph = () => {
    if (lines.length > 0) paragraphs.push(normaliseText(lines.join("\n")));
    lines = [];
    length = 0;
    speaker = undefined;
  };

  for (const cue of readCues(subtitles)) {
    if (cue.lines.length === 0) continue;
    const pause = previous ? cue.start - previous.end : 0;
    const limit = SENTENCE_END.test(lines.at(-1)?.slice(-2) ?? "") ? AFTER_SENTENCE : ANYWHERE;
    if (pause >= limit.pause || length >= limit.length) endParagraph();

    const fresh =
      previous && pause < ROLLING_GAP_SECONDS ? notYetShown(cue.lines, previous.lines) : cue.lines;
    for (const line of fresh) {
      const [label = "", name] = line.match(SPEAKER) ?? [];
      const continues = name !== undefined && name === speaker;
      if (!continues && (name !== undefined || NEW_VOICE.test(line))) endParagraph();
      if (
        lines.length === 0 &&
        (marked === undefined || Math.abs(cue.start - marked) >= SECONDS_BETWEEN_MARKS)
      ) {
        paragraphs.push(placeMark("time", clockOf(cue.start)));
        marked = cue.start;
      }
      lines.push(continues ? line.slice(label.length) : line.replace(/^>>+ ?/, ""));
      length += line.length;
      speaker = name ?? speaker;
    }
    previous = cue;
  }
  endParagraph();
  return paragraphs.join("\n\n");
}

function clockOf(seconds: number): string {
  const parts = [seconds / 3_600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** Live captions scroll, so that a cue opens with the end of the one before, or grow word by word. */
function notYetShown(lines: string[], shown: string[]): string[] {
  for (let overlap = Math.min(lines.length, shown.length, ROLLING_LINES); overlap > 0; overlap--) {
    const before = shown.slice(-overlap).join("\n");
    const now = lines.slice(0, overlap).join("\n");
    if (now === before) return lines.slice(overlap);
    if (now.startsWith(`${before} `) && !SENTENCE_END.test(before)) {
      return [now.slice(before.length + 1), ...lines.slice(overlap)];
    }
  }
  return lines;
}
