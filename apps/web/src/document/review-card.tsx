import { documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { ButtonLink } from "@/ui/button.tsx";
import type { OpenDocument } from "./open-document.ts";

/** From a reviewed lesson to its transcript, and from a transcript back to its lesson. */
export function ReviewCard({ doc: { review, lessonId } }: { doc: OpenDocument }) {
  const slug = useSlug();
  const other = review?.transcriptId ?? lessonId;
  if (other === undefined) return null;
  return (
    <section aria-label="Review panel" className="card space-y-2 p-4">
      <h3 className="font-medium">Review panel</h3>
      <p className="text-[13px] text-muted">
        {review ? describeReview(review) : "The students are played by the model. No person took part."}
      </p>
      <ButtonLink size="small" href={documentPath(slug, other)}>
        {review ? "Read the transcript" : "Read the lesson"}
      </ButtonLink>
    </section>
  );
}

function describeReview({ current, outcome }: NonNullable<OpenDocument["review"]>): string {
  if (!current) return "The panel read an earlier version of this lesson.";
  if (!outcome) return "The model questioned its draft of this lesson, in the parts of its students.";
  const { revised, draftScore, revisionScore } = outcome;
  return revised
    ? `Revised after the panel's questions. The draft scored ${draftScore}, and this version ${revisionScore}.`
    : `This is the draft, which scored ${draftScore}. Its revision scored ${revisionScore}, and was set aside.`;
}
