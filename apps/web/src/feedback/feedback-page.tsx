"use client";

import { MessagesSquare, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMe } from "@/account/use-me.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { count, list } from "@/format/words.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { AskDialog } from "./ask-dialog.tsx";
import { describeStanding, SignOffBadge } from "./standing.tsx";
import { About } from "./thread-item.tsx";
import { type DocumentFeedback, isWaiting, type Thread, useFeedback, useThreads } from "./use-feedback.ts";

const FILTERS: { key: string; label: string; keeps(each: DocumentFeedback, me: string): boolean }[] = [
  { key: "", label: "All", keeps: () => true },
  { key: "open", label: "Commented", keeps: ({ openThreads }) => openThreads > 0 },
  { key: "unsigned", label: "Unsigned", keeps: ({ state }) => state === "unsigned" || state === "lapsed" },
  { key: "mine", label: "For me", keeps: isWaiting },
];

/** Every written lesson, quiz and project, with its sign-off and its open threads. */
export function FeedbackPage() {
  const [slug, me] = [useSlug(), useMe().data?.id ?? "nobody"];
  const [{ data, error, refetch }, threads] = [useFeedback(), useThreads()];
  const show = useSearchParams().get("show");
  const [asking, setAsking] = useState(false);
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;
  if (data.length === 0) {
    return (
      <EmptyState
        icon={MessagesSquare}
        title="Nothing to read yet"
        action={<ButtonLink href={coursePath(slug)}>Go to the course</ButtonLink>}
      >
        Once a lesson is written, your team can comment on it and sign it off.
      </EmptyState>
    );
  }

  const path = coursePath(slug, "feedback");
  const present = data.filter(({ state }) => state !== "absent");
  const filter = FILTERS.find(({ key }) => key === show) ?? FILTERS[0];
  const shown = data.filter((each) => filter?.keeps(each, me));
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="font-semibold font-serif text-xl">Comments and sign-off</h2>
          <p role="status" className="text-muted">
            {describeStanding(data, present.length)}
          </p>
        </div>
        <EditorButton
          disabledBecause={present.length === 0 && "Nothing is written."}
          onClick={() => setAsking(true)}
        >
          Ask someone to sign off
        </EditorButton>
      </div>
      <Segments
        label="Show"
        segments={FILTERS.map((each) => ({
          label: each.label,
          href: each.key ? `${path}?show=${each.key}` : path,
          current: each === filter,
          count: data.filter((one) => each.keeps(one, me)).length,
        }))}
      />
      <ErrorNotice error={threads.error} onRetry={threads.refetch} />
      {shown.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="Nothing matches"
          action={<ButtonLink href={path}>Show all</ButtonLink>}
        />
      ) : (
        <ul aria-label="Lessons, quizzes and project" className="card divide-y">
          {shown.map((each) => (
            <Row
              key={each.documentId}
              feedback={each}
              open={
                threads.data?.filter(
                  ({ documentId, resolved }) => documentId === each.documentId && !resolved,
                ) ?? []
              }
            />
          ))}
        </ul>
      )}
      {asking && <AskDialog documents={present} onClose={() => setAsking(false)} />}
    </div>
  );
}

function Row({ feedback, open }: { feedback: DocumentFeedback; open: Thread[] }) {
  const { documentId, label, title, signOffs, requests, resolvedThreads } = feedback;
  const path = documentPath(useSlug(), documentId);
  const named = (lead: string, people: { name: string }[]) =>
    people.length > 0 && `${lead} ${list(people.map(({ name }) => name))}`;
  const facts = [
    named(
      "Signed off by",
      signOffs.filter(({ holds }) => holds),
    ),
    named(
      "Changed since the sign-off of",
      signOffs.filter(({ holds }) => !holds),
    ),
    named(
      "Waiting for",
      requests.filter(({ waiting }) => waiting),
    ),
    resolvedThreads > 0 && count(resolvedThreads, "resolved thread"),
  ];
  return (
    <li className="space-y-2 px-4 py-3 [contain-intrinsic-height:auto_3rem] [content-visibility:auto]">
      <div className="flex items-start justify-between gap-3">
        <div className="wrap-anywhere min-w-0">
          <Link href={path} className="rounded-xs hover:underline">
            <span className="text-muted">{label}</span> <bdi className="font-medium">{title}</bdi>
          </Link>
          <p className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <SignOffBadge feedback={feedback} />
      </div>
      <ul className="grid grid-cols-1 gap-2 empty:hidden md:grid-cols-2">
        {open.map((thread) => {
          const [first, ...replies] = thread.comments;
          return (
            <li key={thread.id}>
              <Link
                href={`${path}?thread=${thread.id}`}
                className="block h-full space-y-1.5 rounded-lg border p-3 text-[13px] hover:border-ink/50"
              >
                <About thread={thread} />
                <p className="wrap-anywhere line-clamp-3">
                  <bdi className="font-semibold">{first?.author}</bdi>
                  {first?.isGuest && " (a guest)"}: <bdi>{first?.text}</bdi>
                </p>
                {replies.length > 0 && (
                  <p className="text-muted text-xs">{count(replies.length, "reply", "replies")}</p>
                )}
              </Link>
            </li>
          );
        })}
      </ul>
    </li>
  );
}
