import { ArrowRight } from "lucide-react";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { count, countByKind, list } from "@/format/words.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useImportWarnings, useRememberWarnings } from "@/upload/import-warnings.ts";
import type { ReviewedFile } from "./describe-file.ts";

export function ReviewSummary({ files }: { files: ReviewedFile[] }) {
  const { slug, lessons } = useCourse();
  const remember = useRememberWarnings();
  // A file's own warning stays beside it for good, so it is not said twice.
  const warnings = [...new Set(useImportWarnings(slug))].filter(
    (warning) => !files.some((file) => file.warning === warning),
  );
  const ambiguous = files.filter(({ match }) => match === "ambiguous").length;
  const troubled = files.filter(({ warning, losses }) => warning || losses > 0).length;
  // The outline and the transcripts follow from the rest.
  const parts = files.filter(
    ({ kind, match, empty }) => match === "matched" && !empty && kind !== "outline" && kind !== "transcript",
  );
  const written = parts.filter(({ kind }) => kind === "lesson").length;
  const found = countByKind(parts).map((each) =>
    each === count(written, "lesson")
      ? `${written.toLocaleString("en")} of ${count(lessons.length, "lesson")}`
      : each.replace(/^the /, each.endsWith("s") ? "" : "a "),
  );

  return (
    <div className="space-y-3">
      <Notice
        tone={ambiguous || troubled || found.length === 0 ? "warn" : "good"}
        title={headline(ambiguous, troubled, found.length)}
        action={
          <ButtonLink href={coursePath(slug)} variant={ambiguous ? "secondary" : "primary"}>
            Go to the course <ArrowRight />
          </ButtonLink>
        }
      >
        {found.length > 0
          ? `The course has ${list(found)}.`
          : "Add some material, or say what one of the files is."}
      </Notice>
      {warnings.length > 0 && (
        <Notice
          title="Noticed while reading the upload"
          action={
            <Button size="small" onClick={() => remember(slug, [])}>
              Dismiss
            </Button>
          }
        >
          <LongList label="Warnings" items={warnings} first={5} className="list-disc space-y-1 pl-4">
            {(warning) => <li key={warning}>{warning}</li>}
          </LongList>
        </Notice>
      )}
    </div>
  );
}

function headline(ambiguous: number, troubled: number, found: number): string {
  if (ambiguous > 0) return `${count(ambiguous, "file needs", "files need")} your decision`;
  if (troubled > 0) return `${count(troubled, "file has", "files have")} a warning`;
  return found > 0 ? "Every file is accounted for" : "Nothing here is part of a course yet";
}
