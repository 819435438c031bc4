import { useState } from "react";
import type { CourseStatus } from "@/api/types.ts";
import { capitalise } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { classes, TONES } from "@/ui/classes.ts";
import { Countdown } from "@/ui/time.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { AgentDetail } from "./agent-detail.tsx";
import { inTreeOrder, type NameOf, standingOf } from "./describe-agents.ts";
import type { Agent } from "./use-conversation.ts";

const DEEPEST_INDENT = 6;

interface AgentTreeProps {
  agents: Agent[];
  status: CourseStatus;
  nameOf: NameOf;
}

/** Every row is one height whatever its agent is doing, and none is added while a mouse is here. */
export function AgentTree({ agents, status, nameOf }: AgentTreeProps) {
  const { rows, pointerProps } = useSteadyRows(inTreeOrder(agents), ({ id }) => id);
  const [chosen, setChosen] = useState<string>();
  const selected = rows.find(({ id }) => id === chosen) ?? rows[1] ?? rows[0];
  return (
    <aside
      aria-label="Agents"
      {...pointerProps}
      className="flex min-h-0 flex-col max-lg:border-t lg:border-l"
    >
      <h2 className="flex h-11 shrink-0 items-center border-b px-4 font-semibold">Agents</h2>
      <ul aria-label="Agents" className="max-h-96 shrink-0 overflow-y-auto border-b py-1 lg:max-h-[55%]">
        {rows.map((agent) => {
          const { id, kind, depth, stack, parent } = agent;
          const { icon: Icon, tone, words, until } = standingOf(agent, status, nameOf);
          return (
            <li key={id}>
              <button
                type="button"
                aria-pressed={agent === selected}
                onClick={() => setChosen(id)}
                className="relative flex h-12 w-full items-center gap-2.5 pr-4 text-left text-[13px] -outline-offset-2 hover:bg-ink/4 aria-pressed:bg-accent/10"
                style={{ paddingLeft: 16 + Math.min(depth, DEEPEST_INDENT) * 16 }}
              >
                <Icon
                  className={classes(
                    "size-4 shrink-0",
                    TONES[tone].text,
                    tone === "accent" && "motion-safe:animate-spin",
                  )}
                />
                <span className="min-w-0 flex-1">
                  <span className="flex h-5.5 items-center gap-2">
                    <bdi className="max-w-2/3 shrink-0 truncate font-semibold">{nameOf(id)}</bdi>{" "}
                    {parent !== null && <span className="sr-only">under {nameOf(parent)}, </span>}
                    {parent !== null && !nameOf(id).startsWith(kind) && <Badge>{kind}</Badge>}{" "}
                    <span title={stack.join(" › ")} className="ml-auto truncate text-muted text-xs">
                      {stack.slice(-2).join(" › ")}
                    </span>
                  </span>{" "}
                  <span title={words} className="block truncate text-muted">
                    {capitalise(words)}
                    {until !== undefined && (
                      <>
                        , ends <Countdown to={new Date(until).toISOString()} />
                      </>
                    )}
                  </span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {selected && <AgentDetail key={selected.id} agent={selected} name={nameOf(selected.id)} />}
    </aside>
  );
}
