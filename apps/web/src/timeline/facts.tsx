import type { ReactNode } from "react";

/** A fact with no value is left out. */
export function Facts({ children }: { children: Record<string, ReactNode> }) {
  return (
    <dl className="space-y-1 text-[13px]">
      {Object.entries(children).map(
        ([name, value]) =>
          value && (
            <div key={name} className="flex gap-3">
              <dt className="w-20 shrink-0 text-muted">{name}</dt>
              <dd className="min-w-0 tabular-nums">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function StoredText({ shown }: { shown: { text: string } | { absent: string } }) {
  return "text" in shown ? (
    <pre dir="auto" className="whitespace-pre-wrap rounded-lg bg-paper p-3 text-xs leading-relaxed">
      {shown.text}
    </pre>
  ) : (
    <p className="rounded-lg border border-dashed p-3 text-[13px] text-muted">{shown.absent}</p>
  );
}
