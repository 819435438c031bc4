import { useMutation } from "@tanstack/react-query";
import { CircleHelp } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { type Assignment, type LessonTitles, lessonName, type ReviewedFile } from "./describe-file.ts";

const LIKELIEST = 4;

interface AmbiguousFileProps {
  file: ReviewedFile;
  titles: LessonTitles;
  onAssign(): void;
}

export function AmbiguousFile({ file, titles, onAssign }: AmbiguousFileProps) {
  const slug = useSlug();
  const assign = useMutation(useTRPC().files.assign.mutationOptions());
  const [chosen, setChosen] = useState<string>();
  const { path, mightBe, lessonIds, excerpt } = file;
  const ids = lessonIds.slice(0, LIKELIEST);
  const answers: [string, Assignment][] = mightBe
    ? [[`It is the ${mightBe}`, { [mightBe]: path }]]
    : [...ids, null].map((id) => [
        id === null ? "Not a lesson" : `It is lesson ${id}`,
        { lessons: { [path]: id } },
      ]);

  return (
    <li className="flex gap-3 p-4">
      <CircleHelp className="mt-0.5 size-4 shrink-0 text-warn" />
      <div className="min-w-0 flex-1 space-y-3">
        <div className="wrap-anywhere">
          <p className="font-medium">{path}</p>
          <p className="text-[13px] text-muted">
            {mightBe
              ? `One of several files that could be the ${mightBe}`
              : `Might be ${ids.map((id) => lessonName(id, titles)).join(", or ")}`}
          </p>
        </div>
        {excerpt && (
          <blockquote
            dir="auto"
            className="line-clamp-3 whitespace-pre-line border-line-strong border-l-2 pl-3 text-[13px] text-muted"
          >
            {excerpt.replace(/\n\s*\n/g, "\n")}
          </blockquote>
        )}
        <div className="flex flex-wrap gap-2">
          {answers.map(([label, assignment]) => (
            <EditorButton
              key={label}
              size="small"
              busy={assign.isPending && chosen === label}
              onClick={() => {
                setChosen(label);
                assign.mutate({ slug, ...assignment });
              }}
            >
              {label}
            </EditorButton>
          ))}
          {!mightBe && (
            <EditorButton variant="quiet" size="small" onClick={onAssign}>
              Something else…
            </EditorButton>
          )}
        </div>
        <ErrorNotice error={assign.error} />
      </div>
    </li>
  );
}
