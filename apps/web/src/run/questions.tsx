import { HOST } from "@dogear/state/keys";
import { useMutation } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { WorkflowRun } from "@/api/types.ts";
import { archivedReason, isAtWork } from "@/start/next-move.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { TextArea } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { ScrollingText } from "@/ui/scrolling-text.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";

type Question = WorkflowRun["questions"][number];

/** One that is answered stays while the pointer is on it, so that the next one's Approve never slides under a click. */
export function Questions({ run }: { run: WorkflowRun }) {
  const { rows, pointerProps } = useSteadyRows(run.questions, ({ id }) => id);
  return (
    <div id="questions" {...pointerProps} className="scroll-mt-4 space-y-5 empty:hidden">
      {rows.map((asked) => (
        <QuestionCard key={asked.id} run={run} asked={asked} />
      ))}
    </div>
  );
}

function QuestionCard({
  run,
  asked: { id, question, details, agent },
}: {
  run: WorkflowRun;
  asked: Question;
}) {
  const [comment, setComment] = useState("");
  const answer = useMutation(useTRPC().workflow.answer.mutationOptions());
  const mayEdit = useMayEdit();
  const given = answer.isSuccess && (answer.variables.approved ? "You approved it." : "You declined it.");
  const closed =
    given ||
    archivedReason(run) ||
    (!run.questions.some((open) => open.id === id) && "It is no longer open.");
  const says = (approved: boolean) => ({
    busy: answer.isPending && answer.variables.approved === approved,
    disabledBecause: closed || (answer.isPending && "Your answer is on its way."),
    onClick: () => answer.mutate({ slug: run.slug, questionId: id, approved, comment }),
  });
  const next =
    isAtWork(run) || run.status === "waiting"
      ? "The run goes on with either answer."
      : "Your answer is kept until the run is resumed.";
  return (
    <section aria-label={question} className="card space-y-3.5 border-warn/40 p-5">
      <header className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="font-medium text-warn text-xs">{agent === HOST ? "The workflow" : agent} asks</p>
          <h2 dir="auto" className="font-semibold font-serif text-xl">
            {question}
          </h2>
        </div>
        {run.run.simulated && details && <SimulatedBadge />}
      </header>
      {details && <ScrollingText className="max-h-80 font-serif text-[15px]">{details}</ScrollingText>}
      {mayEdit && (
        <TextArea
          label="Comment"
          hint="Optional. The workflow gets it with your answer."
          dir="auto"
          rows={2}
          maxLength={10_000}
          value={comment}
          onChange={({ target }) => setComment(target.value)}
        />
      )}
      <div className="flex flex-wrap items-center gap-2">
        <EditorButton variant="primary" {...says(true)}>
          <Check /> Approve
        </EditorButton>
        <EditorButton {...says(false)}>
          <X /> Decline
        </EditorButton>
        <p role="status" className="ml-1.5 text-[13px] text-muted">
          {closed || next}
        </p>
      </div>
      <ErrorNotice error={answer.error} />
    </section>
  );
}
