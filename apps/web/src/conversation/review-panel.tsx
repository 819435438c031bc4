"use client";

import { FileText, MessagesSquare } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import type { Piece } from "@/api/types.ts";
import { documentPath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { ConversationView } from "./conversation-view.tsx";
import { FinishedPanel } from "./finished-panel.tsx";

const isInHand = ({ state }: Piece) => state === "writing" || state === "retrying";

/** One lesson's panel. It opens on a lesson that is in hand, and stays with it until another is chosen. */
export function ReviewPanel() {
  const { slug, status, lessons, hasPanel } = useCourse();
  const [chosen, setChosen] = useState(useSearchParams().get("lesson"));
  const lesson =
    lessons.find(({ documentId }) => documentId === chosen) ??
    lessons.find(({ inReview }) => inReview) ??
    lessons.find(isInHand) ??
    lessons.find(({ transcriptId }) => transcriptId) ??
    lessons.find(({ done }) => !done) ??
    lessons[0];
  if (lesson && lesson.documentId !== chosen) setChosen(lesson.documentId);

  if (!hasPanel || !lesson) {
    return (
      <EmptyState icon={MessagesSquare} title="No review panel has met">
        {hasPanel
          ? "It meets on each lesson, once there is a curriculum."
          : "It is an option when you start or resume: students question the author about each lesson, who then revises it."}
      </EmptyState>
    );
  }

  const transcript = lesson.transcriptId && (
    <ButtonLink size="small" href={documentPath(slug, lesson.transcriptId)}>
      <FileText /> Read the transcript
    </ButtonLink>
  );
  return (
    <div className="space-y-3 [--above:18.25rem]">
      <div className="flex items-center justify-between gap-3">
        <select
          aria-label="Lesson"
          value={lesson.documentId}
          onChange={({ target }) => {
            setChosen(target.value);
            history.replaceState(null, "", `?lesson=${target.value}`);
          }}
          className="h-8 w-96 min-w-0 rounded-lg border border-line-strong bg-surface px-2 font-medium text-[13px]"
        >
          {lessons.map((each) => (
            <option key={each.documentId} value={each.documentId}>
              {each.id} {each.title}
              {each.inReview ? " · in review" : each.transcriptId && " · reviewed"}
            </option>
          ))}
        </select>
        {transcript}
      </div>
      <ConversationView
        key={lesson.documentId}
        slug={slug}
        documentId={lesson.documentId}
        // A lesson can have failed, or be waiting for its turn, while the course runs on.
        status={status === "running" && !isInHand(lesson) ? "paused" : status}
        hostName={`lesson ${lesson.id}`}
        empty={<NoConversation lesson={lesson} />}
      />
    </div>
  );
}

function NoConversation({ lesson: { transcriptId, done, state } }: { lesson: Piece }) {
  if (transcriptId && state === "done") return <FinishedPanel transcriptId={transcriptId} />;
  const [title, why] = done
    ? ["This lesson had no panel", "To have it reviewed, write it again with the review panel on."]
    : ["The panel has not met yet", "It meets once the lesson has a first draft."];
  return (
    <EmptyState icon={MessagesSquare} title={title}>
      {why}
    </EmptyState>
  );
}
