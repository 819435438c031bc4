import type { Outputs } from "@dogear/api";
import { useState } from "react";
import { Button } from "@/ui/button.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { ROLE_WORDS } from "./use-me.ts";

interface TokenListProps {
  tokens: Outputs["me"]["tokens"];
  busy: boolean;
  onRevoke(name: string): void;
}

export function TokenList({ tokens, busy, onRevoke }: TokenListProps) {
  const [asking, setAsking] = useState<string>();
  if (tokens.length === 0)
    return <p className="rounded-lg border border-dashed px-3 py-4 text-center text-muted">No tokens.</p>;
  return (
    <ul aria-label="Tokens" className="divide-y rounded-lg border">
      {tokens.map(({ name, role, lastUsedAt }) => (
        <li key={name} className="flex items-center gap-3 px-3 py-2">
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{name}</p>
            {asking === name ? (
              <p role="status" className="text-warn text-xs">
                Scripts that use it stop working at once.
              </p>
            ) : (
              <p className="text-muted text-xs">
                {ROLE_WORDS[role].label} ·{" "}
                {lastUsedAt ? (
                  <>
                    used <TimeAgo at={lastUsedAt} />
                  </>
                ) : (
                  "never used"
                )}
              </p>
            )}
          </div>
          <Button
            size="small"
            variant={asking === name ? "primary" : "secondary"}
            busy={busy && asking === name}
            onBlur={() => setAsking(undefined)}
            onClick={() => (asking === name ? onRevoke(name) : setAsking(name))}
          >
            {asking === name ? "Revoke for good" : "Revoke"}
            <span className="sr-only">{name}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
