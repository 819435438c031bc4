import { useMutation } from "@tanstack/react-query";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

export function InputTrouble({ course, kind }: { course: Course; kind: "brief" | "curriculum" }) {
  const { slug } = course;
  const { trouble, choices, hasLastGood, documentId } = course[kind];
  const revert = useMutation(useTRPC().document.revertToLastGood.mutationOptions());
  if (!trouble) return null;
  if (choices) return <WhichOutline slug={slug} choices={choices} />;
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

type Choices = NonNullable<Course["curriculum"]["choices"]>;

function WhichOutline({ slug, choices }: { slug: string; choices: Choices }) {
  const choose = useMutation(useTRPC().document.chooseOutline.mutationOptions());
  return (
    <>
      <Notice tone="warn" title="Which list in the curriculum is the outline?">
        <p>Nothing is written until you choose. Your answer is added to the file as one line.</p>
        <ul className="mt-3 space-y-2">
          {choices.map(({ name, line, sample }) => (
            <li key={name} className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <EditorButton
                busy={choose.isPending && choose.variables.list === name}
                onClick={() => choose.mutate({ slug, list: name })}
              >
                {`Use "${name}"`}
              </EditorButton>
              <span className="min-w-0 break-words">{`Line ${line}: ${sample}`}</span>
            </li>
          ))}
        </ul>
      </Notice>
      <ErrorNotice error={choose.error} />
    </>
  );
}
