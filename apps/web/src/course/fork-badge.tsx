import { GitFork } from "lucide-react";
import { Badge } from "@/ui/badge.tsx";

/** A fork has its original's title, so wherever that is listed, the name that it was given stands beside it. */
export function ForkBadge({
  of,
}: {
  of: { slug: string; title: string; forkedFrom: string | null } | undefined;
}) {
  if (!of?.forkedFrom) return null;
  return (
    <Badge tone="accent" title={`${of.slug} is a fork of ${of.forkedFrom}.`}>
      <GitFork />
      Fork
      {of.title !== of.slug && <bdi className="max-w-44 truncate font-normal max-sm:hidden">{of.slug}</bdi>}
    </Badge>
  );
}
