import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { capitalise, count, list } from "@/format/words.ts";
import { describePrice } from "@/plan/describe-plan.ts";
import type { OpenPlan } from "@/start/plan-dialog.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

const TITLE = "Try a few lessons first";

/** Lets a person pay for a few lessons, and read them, before they pay for the course. */
export function TrialButton({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  const [open, setOpen] = useState(false);
  if (course.lessons.filter(({ done }) => !done).length < 2) return null;
  return (
    <>
      <EditorButton onClick={() => setOpen(true)}>{TITLE}</EditorButton>
      {open && <TrialDialog {...{ course, openPlan }} onClose={() => setOpen(false)} />}
    </>
  );
}

function TrialDialog({ course, openPlan, onClose }: { course: Course; openPlan: OpenPlan; onClose(): void }) {
  const unwritten = course.lessons.filter(({ done }) => !done);
  const [ticked, setTicked] = useState(unwritten.slice(0, 1).map(({ key }) => key));
  const only = unwritten.map(({ key }) => key).filter((key) => ticked.includes(key));
  const request = { approve: course.awaitsApproval, choices: { only } };
  const {
    data: quote,
    error,
    isPlaceholderData,
  } = useQuery(
    useTRPC().run.quote.queryOptions(
      { slug: course.slug, request },
      { enabled: only.length > 0, placeholderData: keepPreviousData },
    ),
  );
  const lessons = count(only.length, "lesson");

  return (
    <Dialog
      title={TITLE}
      description={`This ${course.awaitsApproval ? "approves the curriculum, and " : ""}writes only the lessons that you tick. Resume keeps them, and writes the rest.`}
      onClose={onClose}
      footer={
        <>
          <p role="status" className="mr-auto font-semibold tabular-nums max-sm:w-full">
            {only.length > 0 &&
              (quote && !isPlaceholderData
                ? `${capitalise(list(quote.covers))}: ${describePrice(quote)}`
                : `${lessons}: …`)}
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabledBecause={only.length === 0 && "Tick at least one lesson."}
            onClick={() => {
              onClose();
              openPlan({ title: TITLE, confirmLabel: `Write ${lessons}`, request });
            }}
          >
            Continue
          </Button>
        </>
      }
    >
      <ErrorNotice error={error} />
      {course.moduleList.map(
        ({ id, title }, index) =>
          unwritten.some(({ moduleIndex }) => moduleIndex === index) && (
            <fieldset key={id} className="space-y-1.5">
              <legend dir="auto" className="mb-1.5 font-semibold">
                {title}
              </legend>
              {unwritten
                .filter(({ moduleIndex }) => moduleIndex === index)
                .map(({ key, caption }) => (
                  <Checkbox
                    key={key}
                    label={caption}
                    checked={ticked.includes(key)}
                    onChange={({ target }) =>
                      setTicked(target.checked ? [...ticked, key] : ticked.filter((each) => each !== key))
                    }
                  />
                ))}
            </fieldset>
          ),
      )}
    </Dialog>
  );
}
