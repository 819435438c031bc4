import { Link } from "./link.tsx";

export interface Segment {
  label: string;
  href: string;
  current: boolean;
  count?: number;
}

/** A few views of one thing. They are links, so the address holds the view. */
export function Segments({ label, segments }: { label: string; segments: Segment[] }) {
  return (
    <nav aria-label={label} className="inline-flex max-w-full overflow-x-auto rounded-lg bg-sunken p-0.5">
      {segments.map(({ label, href, current, count }) => (
        <Link
          key={label}
          href={href}
          scroll={false}
          aria-current={current || undefined}
          className="flex min-h-8 items-center gap-1.5 whitespace-nowrap rounded-md border border-transparent px-3 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-line aria-[current]:bg-surface aria-[current]:text-ink"
        >
          {label}
          {count !== undefined && (
            <span className="font-normal text-muted text-xs tabular-nums">{count.toLocaleString("en")}</span>
          )}
        </Link>
      ))}
    </nav>
  );
}
