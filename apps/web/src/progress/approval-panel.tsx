import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { DrawButton } from "@/blueprint/blueprint-view.tsx";
import { viewPath } from "@/document/open-document.ts";
import { formatMinutes } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { describePrice } from "@/plan/describe-plan.ts";
import { CoverageSummary } from "@/sections/coverage-summary.tsx";
import type { OpenPlan } from "@/start/plan-dialog.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { TextArea } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { TrialButton } from "./trial-dialog.tsx";

const APPROVAL = { approve: true };

/** It stands above the list of lessons, which is the outline that it asks about. */
export function ApprovalPanel({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  const { slug } = course;
  const [comment, setComment] = useState<string>();
  const {
    data: quote,
    error,
    refetch,
  } = useQuery(useTRPC().run.quote.queryOptions({ slug, request: APPROVAL }));

  // The outline can be edited from elsewhere, and the price must follow it.
  const outline = course.lessons.map(({ documentId }) => documentId).join();
  useEffect(() => {
    if (outline) void refetch({ cancelRefetch: false });
  }, [outline, refetch]);

  return (
    <section id="approval" aria-label="Approval" className="card scroll-mt-5 space-y-4 p-5">
      <div>
        <h2 className="font-semibold font-serif text-lg">Is this the course you want?</h2>
        <p className="text-muted">
          {count(course.modules, "module")} and {count(course.lessons.length, "lesson")}, listed below.{" "}
          {quote && (
            <strong className="font-semibold text-ink">
              To write it: {describePrice(quote)}, in about {formatMinutes(quote.estimate.minutes)}.
            </strong>
          )}
        </p>
      </div>
      <CoverageSummary />
      <ErrorNotice error={error} onRetry={refetch} />
      {comment === undefined ? (
        <div className="flex flex-wrap gap-2">
          <EditorButton
            variant="primary"
            onClick={() =>
              openPlan({ title: "Approve the curriculum", confirmLabel: "Approve", request: APPROVAL })
            }
          >
            Approve
          </EditorButton>
          <TrialButton {...{ course, openPlan }} />
          {course.blueprint.cards < course.lessons.length ? (
            <DrawButton openPlan={openPlan}>Draw the blueprint first</DrawButton>
          ) : (
            <ButtonLink href={viewPath(slug, course.blueprint, "read")}>Read the blueprint</ButtonLink>
          )}
          <div className="flex w-full flex-wrap items-center gap-2 border-t pt-3 mt-1">
            <span className="mr-1 text-muted">Not quite?</span>
            <ButtonLink href={viewPath(slug, course.curriculum, "edit")}>Edit</ButtonLink>
            <EditorButton onClick={() => setComment("")}>Regenerate with a comment</EditorButton>
          </div>
        </div>
      ) : (
        <>
          <TextArea
            label="What should be different?"
            placeholder="Fewer modules, and begin with something hands-on."
            autoFocus
            maxLength={10_000}
            value={comment}
            onChange={({ target }) => setComment(target.value)}
          />
          <div className="flex gap-2">
            <EditorButton
              variant="primary"
              disabledBecause={!comment.trim() && "Say what should be different."}
              onClick={() =>
                openPlan({
                  title: "Regenerate the curriculum",
                  confirmLabel: "Regenerate",
                  request: { choices: { redraft: comment.trim() } },
                })
              }
            >
              Regenerate
            </EditorButton>
            <Button variant="quiet" onClick={() => setComment(undefined)}>
              Back
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
