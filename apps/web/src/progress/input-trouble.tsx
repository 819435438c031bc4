import { useMutation } from "@tanstack/react-query";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

export function InputTrouble({ course, kind }: { course: Course; kind: "brief" | "curriculum" }) {
  const { slug } = course;
  const { trouble, hasLastGood, documentId } = course[kind];
  const revert = useMutation(useTRPC().document.revertToLastGood.mutationOptions());
  if (!trouble) return null;
  return (
    <>
      <Notice tone="warn" title={`Nothing can start until the ${kind} is mended`}>
        <p className="whitespace-pre-wrap">{trouble}</p>
        <div className="mt-3 flex flex-wrap gap-2">
          {hasLastGood ? (
            <EditorButton busy={revert.isPending} onClick={() => revert.mutate({ slug, kind })}>
              Bring back the last good revision
            </EditorButton>
          ) : (
            <ButtonLink href={coursePath(slug, "files")}>Upload it again</ButtonLink>
          )}
          <ButtonLink variant="quiet" href={documentPath(slug, documentId)}>
            Mend it myself
          </ButtonLink>
        </div>
      </Notice>
      <ErrorNotice error={revert.error} />
    </>
  );
}
