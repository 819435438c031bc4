import type { Piece } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { UpdateButton } from "@/revise/revise-button.tsx";
import { isAtWork } from "@/start/next-move.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import type { OpenDocument } from "./open-document.ts";

/** The one thing to know about a document before reading it, if there is one. */
export function DocumentNotices({ doc, piece }: { doc: OpenDocument; piece: Piece | undefined }) {
  const course = useCourse();
  const input = [course.brief, course.curriculum, course.blueprint].find(
    ({ documentId }) => documentId === doc.documentId,
  );
  const toCourse = <ButtonLink href={coursePath(course.slug)}>Go to the course</ButtonLink>;

  if (doc.damaged) {
    return (
      <Notice tone="danger" title="The stored copy is damaged">
        It no longer matches its checksum, so it is never used. Restore a version from its history.
      </Notice>
    );
  }
  if (input?.trouble)
    return (
      <Notice tone="warn" action={toCourse}>
        {input.trouble}
      </Notice>
    );
  if (doc.kind === "curriculum" && course.awaitsApproval) {
    return (
      <Notice tone="warn" title="Waiting for your approval" action={toCourse}>
        No lesson is written until you approve this outline.
      </Notice>
    );
  }
  if (doc.blueprint && course.awaitsApproval) {
    return (
      <Notice title="No lesson is written from this until you approve the curriculum" action={toCourse} />
    );
  }
  if (input && course.drift) {
    return (
      <Notice tone="warn" title="Some of the course is now stale" action={toCourse}>
        {course.drift}
      </Notice>
    );
  }
  if (doc.mayBe) {
    return (
      <Notice tone="warn" title={`The curriculum now has "${doc.mayBe}" in its place`} action={toCourse}>
        This keeps its old title until you say whether it was only retitled, or have it written again.
      </Notice>
    );
  }
  const encoding = doc.encoding && (
    <Notice title={`This file is not UTF-8, and was read as ${doc.encoding}`}>
      If its text looks wrong, save the file as UTF-8 and add it again.
    </Notice>
  );
  if (!piece) return encoding;
  if (piece.state === "unresolved") {
    return (
      <Notice
        tone="warn"
        title="One of your files might be this"
        action={<ButtonLink href={coursePath(course.slug, "files")}>Review the files</ButtonLink>}
      >
        {piece.detail}
      </Notice>
    );
  }
  if (piece.state === "failed" && course.warnings.includes(piece.detail ?? "")) {
    return (
      <Notice tone="danger" title="This cannot be read, and exports leave it out">
        {piece.detail}
      </Notice>
    );
  }
  if (piece.state === "failed")
    return (
      <Notice tone="danger" title="The model could not write this" action={toCourse}>
        {piece.detail}
      </Notice>
    );
  if (!piece.done && !piece.later && isAtWork(course)) {
    const doing =
      piece.state === "writing" || piece.state === "retrying"
        ? "The model is writing this now"
        : "Waiting its turn";
    return (
      <Notice tone="accent" title={doing}>
        The new text appears here when it is finished.
      </Notice>
    );
  }
  const canUpdate = piece.updatable && !piece.beingRevised;
  return piece.verdict === "stale" ? (
    <Notice tone="warn" title="This is stale" action={canUpdate && <UpdateButton lesson={piece.key} />}>
      {piece.detail}
    </Notice>
  ) : (
    encoding
  );
}
