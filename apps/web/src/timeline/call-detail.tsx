import { useQuery } from "@tanstack/react-query";
import { Tabs } from "radix-ui";
import { useTRPC } from "@/api/client.tsx";
import { formatSeconds } from "@/format/time.ts";
import { formatMoney } from "@/format/words.ts";
import { classes, TONES } from "@/ui/classes.ts";
import { Disclosure } from "@/ui/disclosure.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { Countdown } from "@/ui/time.tsx";
import { clockOf } from "./bars.tsx";
import { Facts, StoredText } from "./facts.tsx";
import { OUTCOMES } from "./looks.ts";
import type { Attempt } from "./tree.ts";

const TOKEN_KINDS = {
  input: "sent",
  cacheRead: "read from the cache",
  cacheWrite: "written to the cache",
  output: "written",
};

interface CallDetailProps {
  slug: string;
  attempt: Attempt;
  /** It stays as it is from one call to the next, so that prompts can be compared. */
  tab: string;
  onTab(tab: string): void;
}

export function CallDetail({ slug, attempt, tab, onTab }: CallDetailProps) {
  const { position, outcome, start, end, retryAt } = attempt;
  const {
    data: call,
    error,
    refetch,
  } = useQuery(
    useTRPC().timeline.attempt.queryOptions(
      { slug, position },
      { refetchInterval: ({ state }) => state.data?.outcome === "open" && 1000 },
    ),
  );
  if (!call) return <NotLoaded error={error} onRetry={refetch} />;

  const tokens = Object.entries(TOKEN_KINDS).flatMap(([kind, words]) =>
    call.tokens[kind] ? `${call.tokens[kind].toLocaleString("en")} ${words}` : [],
  );
  const estimated =
    call.estimated && call.costUsd !== null && (outcome === "open" ? " so far" : ", estimated");
  return (
    <>
      {call.error && (
        <p className={classes("rounded-lg px-3 py-2 text-[13px]", TONES[OUTCOMES[outcome].tone].soft)}>
          {call.error}
        </p>
      )}
      <Facts>
        {{
          Outcome: (
            <span className={classes("font-medium", TONES[OUTCOMES[outcome].tone].text)}>
              {OUTCOMES[outcome].label}
            </span>
          ),
          Time: `${formatSeconds((end - start) / 1000)}, from ${clockOf(start)}`,
          "Next try":
            retryAt && retryAt > Date.now() ? <Countdown to={new Date(retryAt).toISOString()} /> : undefined,
          Model: call.model,
          Tokens: tokens.join(", ") || "None",
          Price: call.model && `${formatMoney(call.costUsd, call.simulated)}${estimated || ""}`,
          "Request id": call.requestId && <code className="select-all text-xs">{call.requestId}</code>,
        }}
      </Facts>
      <Tabs.Root value={tab} onValueChange={onTab} className="space-y-3">
        <Tabs.List aria-label="Text of the call" className="flex gap-5 border-b">
          {["Output", "Prompt"].map((name) => (
            <Tabs.Trigger
              key={name}
              value={name}
              className="-mb-px border-transparent border-b-2 py-1.5 font-medium text-[13px] text-muted hover:text-ink aria-selected:border-ink aria-selected:text-ink"
            >
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value="Output" className="rounded-lg">
          <StoredText shown={call.output} />
        </Tabs.Content>
        <Tabs.Content value="Prompt" className="space-y-3 rounded-lg text-[13px]">
          {call.instructions && (
            <Disclosure summary="The instructions sent before it">
              <StoredText shown={{ text: call.instructions }} />
            </Disclosure>
          )}
          <StoredText shown={call.prompt} />
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}
