import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { classes } from "@/ui/classes.ts";
import { ScrollingText } from "@/ui/scrolling-text.tsx";
import type { Agent } from "./use-conversation.ts";

/** A closed variable shows no more than fits on its line, however long it has grown. */
const GLIMPSE = 80;

/** The call stack is last, because it grows and shrinks at every turn. */
export function AgentDetail({
  agent: { kind, parent, stack, snapshot, activity },
  name,
}: {
  agent: Agent;
  name: string;
}) {
  return (
    <section
      aria-label={`Agent ${name}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
      tabIndex={0}
      className="min-h-0 flex-1 space-y-3 overflow-y-auto p-4 text-[13px] -outline-offset-2 max-lg:min-h-64"
    >
      <h3 className="flex items-baseline gap-2">
        <bdi className="truncate font-semibold font-serif text-lg leading-snug">{name}</bdi>{" "}
        {parent !== null && kind !== name && (
          <span className="shrink-0 text-muted text-xs">of kind {kind}</span>
        )}
      </h3>
      <div>
        <h4 className="mb-1 font-semibold">Variables</h4>
        {snapshot.size === 0 && <p className="text-muted">It shows none.</p>}
        {[...snapshot].map(([label, json]) => (
          <Variable key={label} label={label} json={json} />
        ))}
      </div>
      <div>
        <h4 className="mb-1 font-semibold">Call stack</h4>
        {stack.length === 0 && <p className="text-muted">It is in no call.</p>}
        <ol
          aria-label="Call stack"
          className="list-inside list-decimal font-mono text-xs leading-5 marker:text-muted"
        >
          {stack.map((call, depth) => (
            <li key={stack.slice(0, depth + 1).join("/")} className="truncate last:font-semibold">
              {call}
            </li>
          ))}
        </ol>
      </div>
      {activity.type === "failed" && <p className="rounded-lg bg-danger-soft px-3 py-2">{activity.error}</p>}
    </section>
  );
}

function Variable({ label, json }: { label: string; json: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex h-6 w-full items-center gap-1 rounded text-left font-mono text-xs hover:bg-ink/4"
      >
        <ChevronRight className={classes("size-3.5 shrink-0 text-muted", open && "rotate-90")} />
        <span className="mr-1 max-w-1/2 shrink-0 truncate text-muted">{label}</span>{" "}
        <span className="truncate">{json.slice(0, GLIMPSE)}</span>
      </button>
      {open && <ScrollingText className="my-1 h-36 font-mono text-xs">{indented(json)}</ScrollingText>}
    </>
  );
}

/** A variable whose earlier changes are damaged or cleaned up is no longer JSON. */
function indented(json: string): string {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "string" ? value : JSON.stringify(value, null, 2);
  } catch {
    return json;
  }
}
