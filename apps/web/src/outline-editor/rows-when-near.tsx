import { type ReactNode, useState } from "react";

/** A row's height with the gap after it. */
const ROW_REM = 2.375;

interface RowsWhenNearProps {
  count: number;
  /** Whether it waits at all. Only its first value counts. */
  waits: boolean;
  children(): ReactNode;
}

/** Holds the room for some rows of a list, and draws them, for good, once they are within a screen or two. */
export function RowsWhenNear({ count, waits, children }: RowsWhenNearProps) {
  const [near, setNear] = useState(!waits);
  if (near) return children();
  return (
    <li
      aria-hidden="true"
      style={{ height: `${count * ROW_REM - 0.125}rem` }}
      ref={(room) => {
        if (!room) return;
        const observer = new IntersectionObserver(
          (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
          { rootMargin: "150% 0px" },
        );
        observer.observe(room);
        return () => observer.disconnect();
      }}
    />
  );
}
