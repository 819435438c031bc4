"use client";

import { useQuery } from "@tanstack/react-query";
import { FileText, MessagesSquare } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { Piece } from "@/api/types.ts";
import { documentPath } from "@/course/paths.ts";
import { useCourse, useSlug } from "@/course/use-course.ts";
import { Prose } from "@/document/prose.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { ConversationView } from "./conversation-view.tsx";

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

/** Cleanup has taken the panel's agents, and all that they said is in its transcript. */
function FinishedPanel({ transcriptId }: { transcriptId: string }) {
  const wanted = { slug: useSlug(), documentId: transcriptId };
  const { data, error, refetch } = useQuery(useTRPC().document.get.queryOptions(wanted, { gcTime: 0 }));
  if (error) return <ErrorNotice error={error} onRetry={() => void refetch()} />;
  if (!data) return <Loading>Loading the transcript…</Loading>;
  return (
    <section aria-label="Transcript" className="card px-5 py-6 sm:px-12 sm:py-10">
      <div className="max-w-3xl">
        <Prose text={data.text ?? "Its transcript is empty, or cannot be read."} path={data.path} />
      </div>
    </section>
  );
}
