import type { FileFormat } from "@dogear/course/export-formats";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useId, useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { download } from "./download.ts";
import { ExportReview } from "./export-review.tsx";

const FORMATS: { format: FileFormat; label: string; meaning: string }[] = [
  { format: "html", label: "Web page", meaning: "One HTML file, to read offline or to print." },
  { format: "epub", label: "E-book", meaning: "EPUB 3, for e-readers and phones." },
  { format: "scorm", label: "SCORM 1.2", meaning: "For an LMS: marked quizzes, progress and a score." },
  { format: "zip", label: "Course folder", meaning: "A zip of every file, to keep or to import again." },
];

export function ExportDialog({ course: { slug, lessons }, onClose }: { course: Course; onClose(): void }) {
  const name = useId();
  const [format, setFormat] = useState<FileFormat>(lessons.some(({ done }) => done) ? "html" : "zip");
  // The three formats for learners hold the same, so one review serves them all.
  const reviewed = { slug, format: format === "zip" ? format : "html" } as const;
  const review = useQuery(useTRPC().course.reviewExport.queryOptions(reviewed, { gcTime: 0 }));
  const saving = useMutation({ mutationFn: () => download(slug, format), onSuccess: onClose });

  return (
    <Dialog
      wide
      title="Export this course"
      description={
        format === "zip"
          ? "Holds everything, the brief and the sources too. It is for you, not for learners."
          : "Holds the lessons, quizzes and project. The brief, sources and transcripts are left out."
      }
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Close</Button>
          <Button
            variant="primary"
            busy={saving.isPending}
            disabledBecause={
              !review.data &&
              (review.error ? "It cannot be exported in this format." : "It is still being looked over.")
            }
            onClick={() => saving.mutate()}
          >
            <Download />
            Download
          </Button>
        </>
      }
    >
      <fieldset className="grid gap-1.5 sm:grid-cols-2">
        <legend className="sr-only">Format</legend>
        {FORMATS.map((each) => (
          <label
            key={each.format}
            className="flex cursor-pointer gap-2.5 rounded-xl border px-3 py-2 hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name={name}
              className="mt-0.5 size-4 shrink-0"
              checked={format === each.format}
              onChange={() => setFormat(each.format)}
            />
            <span>
              <span className="block font-semibold">{each.label}</span>{" "}
              <span className="block text-muted text-xs">{each.meaning}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <ErrorNotice error={saving.error ?? review.error} />
      {review.data && <ExportReview review={review.data} />}
      {review.isPending && <Loading>Looking the course over…</Loading>}
    </Dialog>
  );
}
