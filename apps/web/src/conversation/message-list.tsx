import { ArrowDown } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState } from "react";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import type { NameOf } from "./describe-agents.ts";
import { MessageRow } from "./message-row.tsx";
import type { Message } from "./use-conversation.ts";

/** A long conversation is drawn from about this many before its end, and the rest on request. */
const WINDOW = 100;

const isAtEnd = (box: HTMLElement) => box.scrollHeight - box.scrollTop - box.clientHeight < 8;

interface MessageListProps {
  messages: Message[];
  nameOf: NameOf;
  simulatedBefore: number;
}

/** It follows the newest message, except while a mouse is on it or its reader has scrolled back. */
export const MessageList = memo(function MessageList({
  messages,
  nameOf,
  simulatedBefore,
}: MessageListProps) {
  const { length } = messages;
  const box = useRef<HTMLDivElement>(null);
  const place = useRef<{ top: number; fromEnd?: number | undefined }>({ top: 0 });
  const [scrolledBack, setScrolledBack] = useState(false);
  const [pointing, setPointing] = useState(false);
  const [seen, setSeen] = useState(length);
  const [first, setFirst] = useState(Math.max(0, length - WINDOW));
  const follows = !scrolledBack && !pointing;
  if ((first > 0 && first >= length) || (follows && length - first > 2 * WINDOW))
    setFirst(Math.max(0, length - WINDOW));

  useLayoutEffect(() => {
    if (!box.current) return;
    const fromEnd = follows ? 0 : place.current.fromEnd;
    if (fromEnd !== undefined) box.current.scrollTop = box.current.scrollHeight - fromEnd;
    place.current.fromEnd = undefined;
    if (isAtEnd(box.current)) setSeen(length);
  });

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const atEnd = isAtEnd(currentTarget);
    if (atEnd) setSeen(length);
    if (atEnd || currentTarget.scrollTop < place.current.top) setScrolledBack(!atEnd);
    place.current.top = currentTarget.scrollTop;
  }

  function showEarlier(): void {
    place.current.fromEnd = box.current ? box.current.scrollHeight - box.current.scrollTop : undefined;
    setScrolledBack(true);
    setFirst(Math.max(0, first - 2 * WINDOW));
  }

  return (
    <div
      className="relative min-h-0 flex-1"
      onPointerMove={({ pointerType }) => setPointing(pointerType === "mouse")}
      onPointerLeave={() => setPointing(false)}
    >
      <div
        ref={box}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
        tabIndex={0}
        onScroll={onScroll}
        className="h-full overflow-y-auto px-4 py-2 -outline-offset-2 [overflow-anchor:none] [scrollbar-gutter:stable]"
      >
        {first > 0 && (
          <p className="text-center">
            <Button variant="quiet" size="small" onClick={showEarlier}>
              Show earlier turns ({first.toLocaleString("en")})
            </Button>
          </p>
        )}
        {length === 0 && <p className="py-16 text-center text-muted">Nobody has said anything yet.</p>}
        <ol aria-label="Messages" start={first + 1}>
          {messages.slice(first).map((message) => (
            <MessageRow
              key={message.position}
              {...{ message, nameOf }}
              simulated={message.position < simulatedBefore}
            />
          ))}
        </ol>
      </div>
      {(seen < length || scrolledBack) && (
        <Button
          size="small"
          className="absolute right-6 bottom-3 shadow-lg"
          onClick={() => box.current?.scrollTo({ top: box.current.scrollHeight })}
        >
          <ArrowDown />
          {seen < length ? count(length - seen, "new turn") : "Latest"}
        </Button>
      )}
    </div>
  );
});
