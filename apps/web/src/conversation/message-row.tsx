import { messageText } from "@dogear/state/agent-words";
import { memo } from "react";
import { formatClock, formatDateTime } from "@/format/time.ts";
import { count, list } from "@/format/words.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { classes } from "@/ui/classes.ts";
import type { NameOf } from "./describe-agents.ts";
import type { Message } from "./use-conversation.ts";

interface MessageRowProps {
  message: Message;
  nameOf: NameOf;
  simulated: boolean;
}

export const MessageRow = memo(function MessageRow({ message, nameOf, simulated }: MessageRowProps) {
  const { from, to, body, stack, at } = message;
  const { words, data } = partsOf(body);
  const names = to.map(nameOf);
  return (
    <li className="flex gap-3 py-2.5">
      <Avatar id={from} name={nameOf(from)} />
      <div className="min-w-0 flex-1">
        <p className="flex items-baseline gap-1.5 whitespace-nowrap text-[13px] text-muted">
          <bdi className="max-w-1/2 shrink-0 truncate font-semibold text-ink">{nameOf(from)}</bdi>{" "}
          <span title={list(names)} className="max-w-1/2 shrink-0 truncate">
            to {names.length > 0 && names.length <= 3 ? list(names) : count(names.length, "agent")}
          </span>{" "}
          <span title={stack.join(" › ")} className="min-w-0 flex-1 truncate text-xs">
            {stack.length > 0 && `· ${stack.join(" › ")}`}
          </span>{" "}
          {simulated && <SimulatedBadge />}
          <time dateTime={at} title={formatDateTime(at)} className="text-xs tabular-nums max-sm:hidden">
            {formatClock(at)}
          </time>
        </p>
        {words !== undefined && (
          <p
            dir="auto"
            className="wrap-anywhere mt-0.5 max-w-[70ch] whitespace-pre-wrap font-serif text-[15px] leading-snug"
          >
            {words}
          </p>
        )}
        {data !== undefined && <p className="wrap-anywhere mt-1 font-mono text-muted text-xs">{data}</p>}
      </div>
    </li>
  );
});

/** What a message says, and as JSON whatever else it carries. */
function partsOf(body: unknown): { words?: string; data?: string | undefined } {
  if (typeof body === "string") return { words: body };
  if (typeof body !== "object" || body === null || !("text" in body) || typeof body.text !== "string")
    return { data: messageText(body) };
  const { text, ...rest } = body;
  return { words: text, data: Object.keys(rest).length > 0 ? JSON.stringify(rest) : undefined };
}

/** Colour is kept for status. An agent's fill differs from its parent's, and one of a numbered series has none. */
function Avatar({ id, name }: { id: string; name: string }) {
  const [initial = ""] = name;
  const number = /(?<=\D)\d{1,2}$/.exec(name)?.[0];
  const fill = id.split("/").length % 2 === 1 ? "bg-ink text-paper" : "bg-line-strong";
  return (
    <span
      aria-hidden="true"
      className={classes(
        "mt-0.5 grid size-8 shrink-0 place-items-center rounded-full font-semibold text-xs uppercase",
        number ? "border border-line-strong" : fill,
      )}
    >
      {initial}
      {number}
    </span>
  );
}
