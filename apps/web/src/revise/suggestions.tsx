import { useMutation, useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Piece, Suggestion } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { count } from "@/format/words.ts";
import { isAtWork } from "@/start/next-move.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { ChangeRow, type Choice } from "./change-row.tsx";

/** The changes that the model has suggested for a lesson, or is about to. `base` is the revision that the page shows. */
export function Suggestions({ piece, base }: { piece: Piece; base: number }) {
  const course = useCourse();
  const { slug } = course;
  const { suggestions: waiting, beingRevised } = piece;
  return (
    <>
      {beingRevised &&
        (isAtWork(course) ? (
          <Notice tone="accent" title="The model is working out its changes">
            They appear here when they are ready. You can leave this page meanwhile.
          </Notice>
        ) : (
          <Notice
            tone="warn"
            title="The changes that were asked for are not ready"
            action={<ButtonLink href={coursePath(slug)}>Go to the course</ButtonLink>}
          >
            {course.run?.reason?.message ?? "Resume the course to get them."}
          </Notice>
        ))}
      {waiting > 0 && <Waiting documentId={piece.documentId} {...{ waiting, base }} />}
    </>
  );
}

/** Rendered only while some wait, so that one that has been decided is forgotten, and never shown in place of the next. */
function Waiting({ documentId, waiting, base }: { documentId: string; waiting: number; base: number }) {
  const { slug } = useCourse();
  const { data, error, refetch } = useQuery(
    useTRPC().document.suggestions.queryOptions({ slug, documentId }, { gcTime: 0 }),
  );
  // They are set against the lesson's text, which can change from elsewhere, as can their number.
  useEffect(() => {
    if (waiting > 0 && base > 0) void refetch();
  }, [waiting, base, refetch]);
  return (
    <>
      <ErrorNotice error={error} onRetry={refetch} />
      {data?.map((suggestion) => (
        <Review key={suggestion.suggestionId} suggestion={suggestion} onRefused={refetch} />
      ))}
    </>
  );
}

const KEYS: Record<string, Choice> = { a: "accept", r: "refuse" };
const MOVES: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

function Review({ suggestion, onRefused }: { suggestion: Suggestion; onRefused(): unknown }) {
  const { suggestionId, instruction, summary, failed, changes, editedSince } = suggestion;
  const { slug } = useCourse();
  const [choices, setChoices] = useState<ReadonlyMap<number, Choice>>(new Map());
  const decide = useMutation(useTRPC().document.decideSuggestion.mutationOptions({ onError: onRefused }));
  const section = useRef<HTMLElement>(null);

  const fitting = changes.flatMap(({ line }, index) => (line === undefined ? [] : index));
  const accepted = fitting.filter((index) => choices.get(index) === "accept");
  const undecided = fitting.filter((index) => !choices.has(index)).length;
  const submit = (accept: number[]) => decide.mutate({ slug, suggestionId, accept });
  const choose = (index: number, choice: Choice) => setChoices(new Map(choices).set(index, choice));

  function onKey(index: number, event: KeyboardEvent) {
    const [choice, move] = [KEYS[event.key], MOVES[event.key]];
    if ((!choice && !move) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (choice) choose(index, choice);
    // Each change has one stop, and the button that saves is the last.
    const stops = section.current?.querySelectorAll<HTMLElement>("[data-stop]");
    stops?.[fitting.indexOf(index) + (move ?? 1)]?.focus();
  }

  return (
    <section
      ref={section}
      aria-label="Suggested changes"
      className="card space-y-4 border-accent/45 p-4 sm:p-5"
    >
      <div className="space-y-1">
        <h3 className="flex flex-wrap items-center gap-2 font-semibold font-serif text-lg">
          {failed
            ? "No changes could be suggested"
            : changes.length === 0
              ? "The model found nothing to change"
              : count(changes.length, "suggested change")}
          {suggestion.simulated && <SimulatedBadge />}
        </h3>
        <p className="wrap-anywhere text-[13px] text-muted">
          Asked <TimeAgo at={suggestion.createdAt} />
          {instruction ? (
            <>
              : <q dir="auto">{instruction}</q>
            </>
          ) : (
            ", to bring the lesson up to date"
          )}
        </p>
        {summary && (
          <p dir="auto" className="wrap-anywhere">
            {summary}
          </p>
        )}
      </div>
      {editedSince && changes.length > 0 && (
        <Notice title="The lesson has been edited since">
          Those edits stay. A change can be accepted as long as its own lines are as they were.
        </Notice>
      )}
      {changes.length > 0 && (
        <ol className="space-y-3">
          {Array.from(changes.entries(), ([index, change]) => (
            <ChangeRow
              key={index}
              {...{ change, index }}
              choice={choices.get(index)}
              onChoose={(choice) => choose(index, choice)}
              onKeyDown={(event) => onKey(index, event)}
            />
          ))}
        </ol>
      )}
      <ErrorNotice error={decide.error} />
      <div className="flex flex-wrap items-center gap-2">
        {fitting.length > 0 && (
          <EditorButton
            data-stop
            variant="primary"
            busy={decide.isPending}
            disabledBecause={
              choices.size > 0 &&
              undecided > 0 &&
              `Accept or refuse the other ${undecided === 1 ? "change" : undecided} first.`
            }
            onClick={() => submit(choices.size > 0 ? accepted : fitting)}
          >
            {choices.size === 0
              ? "Accept all"
              : `Save, with ${accepted.length} of ${changes.length} accepted`}
          </EditorButton>
        )}
        <EditorButton busy={decide.isPending && fitting.length === 0} onClick={() => submit([])}>
          {fitting.length > 0 ? "Refuse all" : "Close"}
        </EditorButton>
        {fitting.length > 1 && (
          <p className="ml-auto text-muted text-xs max-sm:hidden">
            On a change, <kbd>A</kbd> accepts, <kbd>R</kbd> refuses, and <kbd>↑</kbd> <kbd>↓</kbd> move.
          </p>
        )}
      </div>
    </section>
  );
}
