import { useState } from "react";
import type { CourseStatus } from "@/api/types.ts";
import { classes } from "@/ui/classes.ts";
import type { NameOf } from "./describe-agents.ts";
import { type Conversation, isOver } from "./use-conversation.ts";

interface DraftDockProps {
  conversation: Conversation;
  status: CourseStatus;
  nameOf: NameOf;
}

/** The turn that is being written. It keeps one height, and stays with a writer until that one has finished. */
export function DraftDock({ conversation, status, nameOf }: DraftDockProps) {
  const { agents, drafts } = conversation;
  const over = isOver(conversation);
  const [wasOver, setWasOver] = useState(over);
  if (wasOver && !over) setWasOver(false);
  const [followed, setFollowed] = useState<string>();
  const writers = agents.filter(({ id }) => drafts.has(id));
  const writer = writers.find(({ id }) => id === followed) ?? writers[0];
  if (writer && writer.id !== followed) setFollowed(writer.id);
  if (wasOver) return null;

  const running = status === "running";
  const idle = over
    ? "Every agent has finished."
    : running
      ? "The next turn appears here as it is written."
      : "Nobody is writing.";
  return (
    <section
      aria-label="As it is written"
      className="flex h-32 shrink-0 flex-col border-t bg-paper px-4 py-2.5"
    >
      {writer ? (
        <>
          <div className="flex h-6 shrink-0 items-center gap-1 overflow-x-auto whitespace-nowrap text-[13px] [scrollbar-width:none]">
            <p className={classes("mr-auto font-medium", running ? "text-accent" : "text-muted")}>
              <bdi>{nameOf(writer.id)}</bdi> {running ? "is writing" : "had written this much, which is kept"}
            </p>
            {writers.length > 1 &&
              writers.map(({ id }) => (
                <button
                  key={id}
                  type="button"
                  aria-pressed={id === writer.id}
                  onClick={() => setFollowed(id)}
                  className="h-6 shrink-0 rounded-full px-2 font-medium text-muted text-xs hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent"
                >
                  {nameOf(id)}
                </button>
              ))}
          </div>
          {/* Reversed, so that the browser itself keeps the end in view until a person scrolls away from it. */}
          <article
            key={writer.stepKey}
            aria-label={`Draft of ${nameOf(writer.id)}`}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
            tabIndex={0}
            className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto"
          >
            <p
              dir="auto"
              className={classes(
                "wrap-anywhere mb-auto whitespace-pre-wrap font-serif text-[15px] leading-snug",
                running &&
                  "after:ml-0.5 after:border-accent after:border-r-2 motion-safe:after:animate-pulse",
              )}
            >
              {readableDraft(drafts.get(writer.id) ?? "")}
            </p>
          </article>
        </>
      ) : (
        <p className="m-auto text-[13px] text-muted">{idle}</p>
      )}
    </section>
  );
}

const STRING = /"((?:[^"\\]|\\u[\da-f]{4}|\\[^u])*)(")?(\s*:)?/gi;

/** An agent that was asked for a JSON value streams JSON. What people want of that is its sentences so far. */
export function readableDraft(text: string): string {
  if (!/^\s*(?:```(?:json)?\s*)?\{/.test(text)) return text;
  const sentences = Array.from(text.matchAll(STRING)).flatMap(([, inside = "", closed, colon]) =>
    // One that is still open may yet turn out to be a key, which seldom has a space.
    colon || (!closed && !inside.includes(" ")) ? [] : unescaped(inside),
  );
  return sentences.join("\n") || "…";
}

function unescaped(inside: string): string {
  try {
    return JSON.parse(`"${inside}"`);
  } catch {
    return inside;
  }
}
