import { useMutation } from "@tanstack/react-query";
import { Globe, RefreshCw } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { ALONE, useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { count } from "@/format/words.ts";
import { Outcome } from "@/material/material-cards.tsx";
import { MaterialToggle } from "@/material/material-toggle.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import type { SourcePart } from "./source-text.tsx";

export function SourceFacts({ source }: { source: SourcePart }) {
  const slug = useSlug();
  const api = useTRPC().material;
  const read = useMutation(api.readAgain.mutationOptions());
  const fetchAgain = useMutation(api.fetchAgain.mutationOptions({ trpc: ALONE }));
  const { path, characters = 0, figures, encoding, address, fetchedAt, isEarlier, losses, warning } = source;
  // The page already shows what was lost.
  const news = read.data?.renewed.length === 0 && !warning ? read.data.warnings : [];
  return (
    <SideCard title="What was read">
      <p>
        {count(characters, "character")}
        {figures.length > 0 && ` and ${count(figures.length, "figure")}`}.
        {!isEarlier && !warning && losses.length === 0 && " No loss was found."}
      </p>
      {encoding && (
        <p className="text-muted">
          Read as <b className="font-medium text-ink">{encoding}</b>. If the letters look wrong, save the file
          as UTF-8.
        </p>
      )}
      {address && fetchedAt && (
        <p className="wrap-anywhere text-muted">
          A snapshot of{" "}
          {/^https?:/.test(address) ? (
            <a href={address} target="_blank" rel="noreferrer" className="text-ink underline">
              {address}
            </a>
          ) : (
            address
          )}
          , fetched <TimeAgo at={fetchedAt} />.
        </p>
      )}
      {isEarlier && (
        <p className="text-muted">
          An earlier release read this as plain text, and did not note what it lost. Reading it again costs
          nothing, and puts no lesson out of date.
        </p>
      )}
      <MaterialToggle path={path} sent={source.sent} />
      <div className="grid gap-2">
        {address ? (
          <EditorButton busy={fetchAgain.isPending} onClick={() => fetchAgain.mutate({ slug, path })}>
            <Globe /> Fetch again
          </EditorButton>
        ) : (
          <EditorButton
            variant={isEarlier ? "primary" : "secondary"}
            busy={read.isPending}
            onClick={() => read.mutate({ slug, paths: [path] })}
          >
            <RefreshCw /> Read again
          </EditorButton>
        )}
      </div>
      {read.data && (
        <Outcome warnings={news}>
          {read.data.renewed.length > 0 ? "This is the newer reading." : "The text is the same as before."}
        </Outcome>
      )}
      {fetchAgain.data && (
        <Outcome warnings={[]}>
          {fetchAgain.data.outcome === "unchanged"
            ? "The page has not changed."
            : "The page has changed. Its earlier text is in the history."}
        </Outcome>
      )}
      <ErrorNotice error={read.error ?? fetchAgain.error} />
    </SideCard>
  );
}
