import { setTimeout as sleep } from "node:timers/promises";
import { type CourseView, type PieceView, stageOf } from "@dogear/course";
import { type OpenCourse, viewOf } from "../open-course.ts";
import { type Output, printable } from "../terminal/output.ts";
import { count, formatMoney, progress } from "../terminal/words.ts";

const LOOK_EVERY_MS = 250;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[2K";

/** A line for each piece as it is saved or stumbles and, on a terminal, a bar beneath them. */
export class Progress {
  readonly #out: Output;
  readonly #opened: OpenCourse;
  readonly #told = new Map<string, string>();
  readonly #stopping = new AbortController();
  /** The course as it was last seen. */
  latest: CourseView;

  constructor(out: Output, opened: OpenCourse, before: CourseView) {
    this.#out = out;
    this.#opened = opened;
    this.latest = before;
    for (const piece of [...before.lessons, ...before.assessments])
      this.#told.set(piece.documentId, newsOf(piece) ?? "");
  }

  /** Watches the course until `stop`, or until the signal. */
  start(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.stop());
    if (!signal.aborted) void this.#watch();
  }

  warn(warning: string): void {
    this.#draw("");
    this.#out.warn([warning]);
  }

  /** Takes the bar away. */
  stop(): void {
    this.#stopping.abort();
    this.#draw("");
  }

  tell(view: CourseView): void {
    this.latest = view;
    for (const piece of [...view.lessons, ...view.assessments]) {
      const news = newsOf(piece) ?? "";
      if (news && news !== this.#told.get(piece.documentId)) {
        this.#draw("");
        this.#out.say(`  ${piece.label} ${news}`);
      }
      this.#told.set(piece.documentId, news);
    }
  }

  async #watch(): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      const startedAt = performance.now();
      // An outage is announced by whoever keeps the work meanwhile.
      const view = await viewOf(this.#opened).catch(() => undefined);
      if (this.#stopping.signal.aborted) return;
      if (view) {
        this.tell(view);
        this.#draw(barOf(view));
      }
      // Looking at a very large course takes a while, and must not crowd out writing it.
      await sleep(
        Math.max(LOOK_EVERY_MS, 4 * (performance.now() - startedAt)),
        undefined,
        this.#stopping,
      ).catch(() => {});
    }
  }

  #draw(line: string): void {
    if (process.stderr.isTTY)
      process.stderr.write(CLEAR_LINE + printable(line).slice(0, (process.stderr.columns || 80) - 1));
  }
}

function newsOf({ per, state, title, detail, retry, flagged }: PieceView): string | undefined {
  if (state === "done")
    return `saved${per === "course" ? "" : `: ${title}`}${flagged ? " (flagged: it failed the quality check)" : ""}`;
  if (state === "failed") return `failed: ${detail}`;
  return retry && `will be tried again (attempt ${retry.attempt} of ${retry.of}): ${detail}`;
}

function barOf(view: CourseView): string {
  const { lessons, assessments, phase, cost } = view;
  const filled = Math.round(
    (BAR_WIDTH * lessons.filter(({ done }) => done).length) / Math.max(1, lessons.length),
  );
  const writing = [...lessons, ...assessments].filter(({ state }) => state === "writing").length;
  const stage = phase === "lessons" ? undefined : stageOf(phase);
  const doing = view.thinking
    ? "thinking"
    : (stage?.doing.toLowerCase() ?? `writing ${count(writing, "lesson")}`);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${progress(view)} · ${doing} · ${formatMoney(cost.spentUsd, cost.simulated)}`;
}
