import { useMutation, useQuery } from "@tanstack/react-query";
import { BadgeCheck } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMayEdit, useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { TextDiff } from "@/diff/text-diff.tsx";
import type { OpenDocument } from "@/document/open-document.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { Loading } from "@/ui/states.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { AskDialog } from "./ask-dialog.tsx";
import { SignOffBadge } from "./standing.tsx";
import { useFeedback } from "./use-feedback.ts";

export function SignOffCard({ doc }: { doc: OpenDocument }) {
  const { documentId, base, text } = doc;
  const [slug, trpc, me, mayEdit] = [useSlug(), useTRPC(), useMe().data, useMayEdit()];
  const { data, error, refetch } = useFeedback();
  const [opened] = useState(doc);
  const [asking, setAsking] = useState(false);
  const signing = useMutation(trpc.feedback.signOff.mutationOptions());
  const withdrawing = useMutation(trpc.feedback.withdrawSignOff.mutationOptions());
  const dropping = useMutation(trpc.feedback.withdrawRequest.mutationOptions());

  const feedback = data?.find((each) => each.documentId === documentId);
  if (!feedback || feedback.state === "absent" || text === null)
    return <ErrorNotice error={error} onRetry={refetch} />;
  const { signOffs, requests } = feedback;
  const isMine = ({ personId }: { personId?: string | undefined }) => personId === me?.id;
  const hasSigned = signOffs.some((each) => each.holds && isMine(each));
  return (
    <SideCard title="Sign-off" badge={<SignOffBadge feedback={feedback} />}>
      <ul aria-live="polite" className="space-y-2 text-[13px] empty:hidden">
        {signOffs.map(({ personId, name, at, holds, position }) => (
          <li key={personId ?? name} className="wrap-anywhere">
            {holds ? (
              <>
                Signed off by <bdi className="font-medium">{name}</bdi> <TimeAgo at={at} />.
              </>
            ) : (
              <span className="text-muted">
                The text has changed since <bdi>{name}</bdi> signed it off.{" "}
                <ChangesSince {...{ doc, position }} />
              </span>
            )}
          </li>
        ))}
        {requests
          .filter(({ waiting }) => waiting)
          .map(({ personId, name, askedBy, note, at }) => (
            <li key={personId} className="wrap-anywhere">
              <bdi>{askedBy ?? "Someone"}</bdi> asked{" "}
              <bdi className="font-medium">{isMine({ personId }) ? "you" : name}</bdi> <TimeAgo at={at} />
              {note ? (
                <>
                  : <q dir="auto">{note}</q>
                </>
              ) : (
                "."
              )}{" "}
              {(mayEdit || isMine({ personId })) && (
                <button
                  type="button"
                  className="link"
                  onClick={() => dropping.mutate({ slug, documentId, personId })}
                >
                  {isMine({ personId }) ? "Decline" : "Take the request back"}
                </button>
              )}
            </li>
          ))}
        {/* The page follows edits by itself, so a reader could otherwise sign off lines that changed behind them. */}
        {!hasSigned && opened.text !== null && opened.text !== text && (
          <li className="text-warn">
            It has changed since you opened it. <ChangesSince doc={doc} position={opened.base} />
          </li>
        )}
      </ul>
      <ErrorNotice error={signing.error ?? withdrawing.error ?? dropping.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          busy={signing.isPending || withdrawing.isPending}
          disabledBecause={
            !mayEdit &&
            !hasSigned &&
            !requests.some(isMine) &&
            "A viewer can sign off only what an editor has asked them to."
          }
          onClick={() =>
            hasSigned ? withdrawing.mutate({ slug, documentId }) : signing.mutate({ slug, documentId, base })
          }
        >
          {!hasSigned && <BadgeCheck />} {hasSigned ? "Withdraw mine" : "Sign off"}
        </Button>
        <EditorButton size="small" onClick={() => setAsking(true)}>
          Ask someone
        </EditorButton>
      </div>
      {asking && <AskDialog documents={[feedback]} onClose={() => setAsking(false)} />}
    </SideCard>
  );
}

function ChangesSince({
  doc: { documentId, label, text },
  position,
}: {
  doc: OpenDocument;
  position: number;
}) {
  const [shown, setShown] = useState(false);
  const { data: before, error } = useQuery(
    useTRPC().document.version.queryOptions({ slug: useSlug(), documentId, position }, { enabled: shown }),
  );
  return (
    <>
      <button type="button" className="link" onClick={() => setShown(true)}>
        See what changed
      </button>
      {shown && (
        <Dialog
          wide="two-columns"
          title={`What changed in ${label.toLowerCase()}`}
          description="A sign-off is of one exact text."
          onClose={() => setShown(false)}
        >
          <ErrorNotice error={error} />
          {before === undefined ? (
            !error && <Loading />
          ) : (
            <TextDiff before={before} after={text ?? ""} beforeName="Then" afterName="Now" />
          )}
        </Dialog>
      )}
    </>
  );
}
