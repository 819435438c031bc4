import { expect, onTestFinished, test, vi } from "vitest";
import { keepStreaming } from "@/live/keep-streaming.ts";
import { readableLines } from "@/progress/readable-lines.ts";
import { readableDraft } from "../src/conversation/draft-dock.tsx";

/** A tab with one stream, on a clock that only the test moves. */
function openTab() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("window", new EventTarget());
  const opened = [];
  const page = { onData: vi.fn(), onLost: vi.fn() };
  const stop = keepStreaming((observer) => {
    opened.push({ ...observer, unsubscribe: vi.fn() });
    return opened.at(-1);
  }, page);
  return { opened, page, stop };
}

test("a lost stream is opened again, more slowly each time until an update arrives", () => {
  const { opened } = openTab();
  function waitAfterLoss() {
    const { length } = opened;
    opened.at(-1).onError(new Error("Gone."));
    let waited = 0;
    for (; opened.length === length && waited < 60_000; waited += 100) vi.advanceTimersByTime(100);
    return waited;
  }
  expect(Array.from({ length: 6 }, waitAfterLoss)).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  opened.at(-1).onData("news");
  expect(waitAfterLoss()).toBe(500);
});

test("a stream that brings no first update is given up, and is not listened to afterwards", () => {
  const { opened, page } = openTab();
  vi.advanceTimersByTime(15_000);
  opened[0].onData("late");
  opened[0].onComplete();
  expect(page.onLost).toHaveBeenCalledOnce();
  expect(page.onData).not.toHaveBeenCalled();
});

test("a hidden tab holds no connection, and a closed page never opens one again", () => {
  const { opened, stop } = openTab();
  const hide = (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
  hide(true);
  expect(opened).toHaveLength(1);
  expect(opened[0].unsubscribe).toHaveBeenCalled();
  hide(false);
  expect(opened).toHaveLength(2);
  opened[1].onError(new Error("Gone."));
  stop();
  hide(false);
  window.dispatchEvent(new Event("online"));
  vi.runAllTimers();
  expect(opened).toHaveLength(2);
});

test.for([
  ["Plain words {so far}", "Plain words {so far}"],
  ['{"verd', "…"],
  ['```json\n{"verdict": "Too \\"fast\\"", "why": "It skips a', 'Too "fast"\nIt skips a'],
])("the draft %j reads as %j", ([draft, read]) => {
  expect(readableDraft(draft)).toBe(read);
});

test("half-written Markdown reads as plain lines", () => {
  expect(readableLines("## Clay\n\n- [ ] Dig **de")).toEqual([
    { at: 0, words: "Clay", heading: true },
    { at: 9, words: "• Dig de", heading: false },
  ]);
});
