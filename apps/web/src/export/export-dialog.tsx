import { FILE_TYPES, type FileFormat } from "@dogear/export/formats";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useId, useState } from "react";
import { z } from "zod";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { saveFile } from "@/ui/local-files.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { ExportReview } from "./export-review.tsx";

const FORMATS: { format: FileFormat; label: string; meaning: string }[] = [
  { format: "html", label: "Web page", meaning: "One HTML file, to read offline or to print." },
  { format: "epub", label: "E-book", meaning: "EPUB 3, for e-readers and phones." },
  { format: "docx", label: "Word document", meaning: "To edit, print or hand to a publisher." },
  { format: "scorm", label: "SCORM 1.2", meaning: "For an LMS: marked quizzes, progress and a score." },
  {
    format: "imscc",
    label: "Common Cartridge",
    meaning: "For Moodle or Canvas: pages, and quizzes that the LMS marks.",
  },
  { format: "zip", label: "Course folder", meaning: "A zip of your own files, to keep or to import again." },
];

export function ExportDialog({ course: { slug, lessons }, onClose }: { course: Course; onClose(): void }) {
  const name = useId();
  const [format, setFormat] = useState<FileFormat>(lessons.some(({ done }) => done) ? "html" : "zip");
  const review = useQuery(useTRPC().course.reviewExport.queryOptions({ slug, format }, { gcTime: 0 }));
  const saving = useMutation({ mutationFn: () => download(slug, format), onSuccess: onClose });

  return (
    <ConfirmDialog
      wide
      title="Export this course"
      description={
        format === "zip"
          ? "Holds your own files as they are, with the brief, the sources and any %% private comments %%. It is for you, not for learners."
          : "Holds the lessons, quizzes and project. The brief, sources, transcripts and comments are left out."
      }
      onClose={onClose}
      cancel="Close"
      confirm={
        <>
          <Download />
          Download
        </>
      }
      disabledBecause={
        !review.data &&
        (review.error ? "It cannot be exported in this format." : "It is still being looked over.")
      }
      mutation={{ isPending: saving.isPending }}
      onConfirm={() => saving.mutate()}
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
    </ConfirmDialog>
  );
}

const refusal = z.object({ error: z.object({ message: z.string(), hint: z.string() }) });

/** Fetched first, and not simply linked to, so that a refusal is shown in the dialog rather than saved as the file. */
async function download(slug: string, format: FileFormat): Promise<void> {
  const response = await fetch(`/api/v1/courses/${encodeURIComponent(slug)}/export?format=${format}`).catch(
    () => {
      throw new Error("Dogear could not be reached.");
    },
  );
  if (response.status === 401) throw new Error("You are no longer signed in. Reload the page to sign in.");
  if (!response.ok) {
    const error = refusal.safeParse(await response.json().catch(() => undefined)).data?.error;
    throw new Error(error ? `${error.message} ${error.hint}` : `The export failed (${response.status}).`);
  }
  const contents = await response.blob().catch(() => {
    throw new Error("The download broke off, so nothing was saved. Try again.");
  });
  saveFile(`${slug}${FILE_TYPES[format].ending}`, contents);
}
