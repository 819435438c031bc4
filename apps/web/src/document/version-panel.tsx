import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, RotateCcw } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { TextDiff } from "@/diff/text-diff.tsx";
import { formatDateTime } from "@/format/time.ts";
import { buttonClasses } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { Loading } from "@/ui/states.tsx";
import { isMarkdown, type OpenDocument, type Version, viewPath } from "./open-document.ts";
import { Prose } from "./prose.tsx";

type Numbered = Version & { number: number };

interface VersionPanelProps {
  doc: OpenDocument;
  version: Numbered;
  previous: Numbered | undefined;
}

export function VersionPanel({ doc, version, previous }: VersionPanelProps) {
  const [slug, router, trpc] = [useSlug(), useRouter(), useTRPC()];
  const { documentId, base } = doc;
  const { position, number } = version;
  const restore = useMutation(
    (doc.editable ? trpc.document.restoreVersion : trpc.files.restore).mutationOptions(),
  );

  const hasText = doc.editable || doc.kind === "source";
  const ways = [
    ...(previous && hasText ? [{ id: "changes", label: "What changed" }] : []),
    ...(version.current || !hasText ? [] : [{ id: "now", label: "Against now" }]),
    { id: "text", label: "Full text" },
  ];
  const asked = useSearchParams().get("show");
  const way = (ways.find(({ id }) => id === asked) ?? ways[0])?.id;
  const textAt = (position: number, enabled = true) =>
    trpc.document.version.queryOptions({ slug, documentId, position }, { enabled, staleTime: Infinity });
  const own = useQuery(textAt(position));
  const compares = way !== "text";
  const before = useQuery(textAt(way === "now" ? base : (previous?.position ?? 0), compares));
  const error = own.error ?? (compares ? before.error : null);
  const name = `Version ${number}`;

  function content() {
    if (!hasText) return <Notice>Download it to see what it holds.</Notice>;
    if (error) return <ErrorNotice error={error} />;
    if (own.data === undefined || (compares && before.data === undefined)) return <Loading />;
    if (way === "changes")
      return (
        <TextDiff
          before={before.data ?? ""}
          after={own.data}
          beforeName={`Version ${previous?.number}`}
          afterName={name}
        />
      );
    if (way === "now")
      return <TextDiff before={before.data ?? ""} after={own.data} beforeName="Now" afterName={name} />;
    if (own.data.trim() === "") return <Notice>This version has no text.</Notice>;
    return (
      <div className="card p-5 sm:p-8">
        {doc.editable && isMarkdown(doc) ? (
          <Prose text={own.data} path={version.path} />
        ) : (
          <pre className="whitespace-pre-wrap text-[13px]">{own.data}</pre>
        )}
      </div>
    );
  }

  return (
    <section aria-label={name} className="min-w-0 space-y-3">
      <div className="flex flex-wrap items-center gap-3">
        <div className="mr-auto">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-muted text-xs">{formatDateTime(version.createdAt)}</p>
        </div>
        {ways.length > 1 && (
          <Segments
            label="Show"
            segments={ways.map(({ id, label }) => ({
              label,
              href: `${viewPath(slug, doc, "history")}&version=${number}&show=${id}`,
              current: id === way,
            }))}
          />
        )}
        {!doc.editable && version.presence === "written" && (
          <a
            download
            href={`/api/v1/courses/${encodeURIComponent(slug)}/version?document=${documentId}&position=${position}`}
            className={buttonClasses({})}
          >
            <Download /> Download
          </a>
        )}
        {!version.current && (
          <EditorButton
            variant="primary"
            title="It becomes the newest version. None is lost."
            busy={restore.isPending || restore.isSuccess}
            disabledBecause={version.presence !== "written" && "This version has no text to restore."}
            onClick={() =>
              restore.mutate(
                { slug, documentId, base, position },
                { onSuccess: () => router.push(viewPath(slug, doc, "read")) },
              )
            }
          >
            <RotateCcw /> Restore this version
          </EditorButton>
        )}
      </div>
      <ErrorNotice error={restore.error} />
      {version.shadowed && (
        <Notice>
          The model finished this after a person had written their own, so the person's text stayed current.
        </Notice>
      )}
      {content()}
    </section>
  );
}
