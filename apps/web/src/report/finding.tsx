import type { Outputs } from "@dogear/api";
import { useMutation } from "@tanstack/react-query";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { Badge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

interface FindingProps {
  finding: Outputs["course"]["findings"]["findings"][number];
  /** Of its lesson. */
  title: string | undefined;
  /** Its lesson has suggested changes waiting, which may be the fix already. */
  suggested: boolean;
  /** Why no run can be started now. */
  cannotRun: string | false;
  onFix(): void;
  onChange(): Promise<unknown>;
}

export function Finding({ finding, title, suggested, cannotRun, onFix, onChange }: FindingProps) {
  const slug = useSlug();
  const { id, lesson, documentId, label, claim, why, against, dismissedBy } = finding;
  const isOpen = dismissedBy === undefined;
  const dismiss = useMutation(useTRPC().course.dismissFindings.mutationOptions({ onSettled: onChange }));
  return (
    <li className="space-y-3 p-3 sm:p-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Link href={documentPath(slug, documentId)} className="font-medium hover:underline">
          <span className="mr-2 font-normal text-muted tabular-nums">{lesson}</span> <bdi>{title}</bdi>
        </Link>
        <Badge tone={isOpen ? "warn" : "neutral"}>{label}</Badge>
      </div>
      <div className="grid gap-3 md:grid-cols-2">
        <Quotation from="The lesson" text={claim} doubted />
        {against && <Quotation from={against.where} text={against.quotation} />}
      </div>
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <p dir="auto" className="wrap-anywhere max-w-3xl flex-1 basis-72">
          {why} {!isOpen && <span className="block text-[13px] text-muted">Dismissed by {dismissedBy}.</span>}
        </p>
        <div className="flex flex-wrap gap-2">
          {isOpen && suggested && (
            <ButtonLink variant="primary" size="small" href={documentPath(slug, documentId)}>
              See the suggested changes
            </ButtonLink>
          )}
          {isOpen && (
            <EditorButton
              variant={suggested ? undefined : "primary"}
              size="small"
              disabledBecause={cannotRun}
              onClick={onFix}
            >
              Fix…
            </EditorButton>
          )}
          <EditorButton
            size="small"
            busy={dismiss.isPending}
            onClick={() => dismiss.mutate({ slug, ids: [id], dismissed: isOpen })}
          >
            {isOpen ? "Dismiss" : "Reopen"}
          </EditorButton>
        </div>
      </div>
      <ErrorNotice error={dismiss.error} />
    </li>
  );
}

function Quotation({ from, text, doubted }: { from: string; text: string; doubted?: boolean }) {
  return (
    <figure
      className={classes(
        "wrap-anywhere min-w-0 border-l-2 pl-3",
        doubted ? "border-fold" : "border-line-strong",
      )}
    >
      <figcaption className="text-muted text-xs">{from}</figcaption>
      <blockquote dir="auto" className="font-serif">
        {text}
      </blockquote>
    </figure>
  );
}
