import { History as HistoryIcon } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useSlug } from "@/course/use-course.ts";
import { Badge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { describeVersion, type OpenDocument, viewPath } from "./open-document.ts";
import { VersionPanel } from "./version-panel.tsx";

export function History({ doc }: { doc: OpenDocument }) {
  const slug = useSlug();
  const asked = Number(useSearchParams().get("version"));
  // Counted from the oldest, so that a version keeps its number.
  const versions = doc.history.map((version, index) => ({ ...version, number: doc.history.length - index }));
  const selected = versions.find(({ number }) => number === asked) ?? versions.find(({ current }) => current);
  if (!selected) {
    return (
      <EmptyState
        icon={HistoryIcon}
        title="No versions yet"
        action={<ButtonLink href={viewPath(slug, doc, "edit")}>Write it yourself</ButtonLink>}
      >
        Every version is kept here, whoever writes it.
      </EmptyState>
    );
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[17rem_1fr]">
      <LongList
        label="Versions"
        items={versions}
        className="card max-h-64 min-w-0 space-y-0.5 overflow-y-auto p-1.5 lg:max-h-[70vh]"
      >
        {(version) => {
          const { what, who } = describeVersion(version);
          return (
            <li key={version.position}>
              <Link
                href={`${viewPath(slug, doc, "history")}&version=${version.number}`}
                replace
                scroll={false}
                aria-current={version === selected || undefined}
                className="block rounded-lg px-2.5 py-2 -outline-offset-2 hover:bg-paper aria-[current]:bg-sunken"
              >
                <span className="flex items-center gap-2">
                  <span className="font-medium">Version {version.number}</span>
                  {version.current && <Badge tone="good">Current</Badge>}
                  <span className="ml-auto text-muted text-xs">
                    <TimeAgo at={version.createdAt} />
                  </span>
                </span>
                <span className="wrap-anywhere block text-muted text-xs">
                  {what} {who}
                  {version.shadowed && ", and not used"}
                </span>
              </Link>
            </li>
          );
        }}
      </LongList>
      <VersionPanel
        key={selected.position}
        doc={doc}
        version={selected}
        previous={versions.find(({ number, shadowed }) => number < selected.number && !shadowed)}
      />
    </div>
  );
}
