import { useSelectedLayoutSegment } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import type { Course, WorkflowRun } from "@/api/types.ts";
import { pathOf, type Tab } from "@/course/paths.ts";
import { StatusBadge } from "@/course/status.tsx";
import { nounOf } from "@/course/workspace-kinds.ts";
import { capitalise } from "@/format/words.ts";
import { Badge, SimulatedBadge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";

interface FrameHeaderProps {
  workspace: Course | WorkflowRun;
  title: string;
  tabs: readonly (readonly [label: string, tab: Tab | undefined] | false)[];
  actions: ReactNode;
  /** Stands beside the title. */
  rename?: ReactNode;
}

/** What stands above every tab of a course or a run. */
export function FrameHeader({ workspace, title, tabs, actions, rename }: FrameHeaderProps) {
  const { status, run, archived, forkedFrom } = workspace;
  const current = useSelectedLayoutSegment() ?? undefined;
  useEffect(() => {
    document.title = `${title} · Dogear`;
  });
  return (
    <>
      <header className="flex justify-between gap-x-6 gap-y-3 max-lg:flex-col lg:items-start">
        <div className="min-w-0">
          <div className="flex items-start gap-1">
            <h1 dir="auto" className="min-w-0 font-semibold font-serif text-2xl sm:text-3xl">
              {title}
            </h1>
            {rename}
          </div>
          <p role="status" aria-label="Status" className="mt-2 flex flex-wrap items-center gap-2">
            <StatusBadge status={status} />
            {archived && <Badge>Archived</Badge>}
            {run?.simulated ? (
              <SimulatedBadge />
            ) : (
              <span className="truncate text-muted text-xs">{run?.model}</span>
            )}
            {forkedFrom && (
              <span className="text-muted text-xs">
                A fork of{" "}
                <Link href={pathOf({ ...workspace, slug: forkedFrom })} className="link">
                  {forkedFrom}
                </Link>
              </span>
            )}
          </p>
        </div>
        {actions}
      </header>
      <nav
        aria-label={capitalise(nounOf(workspace))}
        className="mt-4 mb-6 flex gap-x-4 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] max-sm:flex-wrap sm:gap-7"
      >
        {tabs
          .filter((tab) => tab !== false)
          .map(([label, tab]) => (
            <Link
              key={label}
              href={pathOf(workspace, tab)}
              aria-current={tab === current ? "page" : undefined}
              className="whitespace-nowrap border-transparent border-b-2 py-2.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
            >
              {label}
            </Link>
          ))}
      </nav>
    </>
  );
}
