"use client";

import { useEffect, useState } from "react";
import { formatAgo, formatDateTime, formatSeconds } from "@/format/time.ts";

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function TimeAgo({ at }: { at: string }) {
  return (
    <time dateTime={at} title={formatDateTime(at)}>
      {formatAgo(at, useNow(15_000))}
    </time>
  );
}

/** "in 40 s", and then "now". */
export function Countdown({ to }: { to: string }) {
  const seconds = Math.ceil((Date.parse(to) - useNow(1000)) / 1000);
  return (
    <time dateTime={to} title={formatDateTime(to)} className="tabular-nums" aria-live="off">
      {seconds > 0 ? `in ${formatSeconds(seconds)}` : "now"}
    </time>
  );
}
