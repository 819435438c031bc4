import Link from "next/link";
import type { Overview } from "@/api/types.ts";
import { addressOf, FILTERS, type View } from "./view.ts";

export function FilterBar({ view, counts }: { view: View; counts: Overview["counts"] }) {
  return (
    <nav aria-label="Filters" className="-mx-4 flex gap-1 overflow-x-auto px-4 py-1 sm:-mx-1 sm:px-1">
      {FILTERS.map(({ filter, label }) => (
        <Link
          key={filter}
          href={addressOf({ search: view.search, filter })}
          scroll={false}
          prefetch={false}
          aria-current={filter === view.filter ? "true" : undefined}
          className="flex h-8 shrink-0 items-center gap-1.5 rounded-full px-3 font-medium text-[13px] text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {label}{" "}
          <span className="min-w-[1ch] font-normal tabular-nums">{counts[filter].toLocaleString("en")}</span>
        </Link>
      ))}
    </nav>
  );
}
