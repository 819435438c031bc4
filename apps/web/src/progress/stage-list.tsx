import { PHASES, STAGES } from "@dogear/course/stages";
import { Check } from "lucide-react";
import type { Course } from "@/api/types.ts";
import { STATUSES } from "@/course/status.tsx";
import { classes, TONES } from "@/ui/classes.ts";

export function StageList({
  course: { status, phase, blueprint, assessments, lessons, factsChecked },
}: {
  course: Course;
}) {
  // A run can complete without passing through these stages.
  const skipped = [
    blueprint.cards === 0 && "blueprint",
    status === "completed" && assessments.some(({ done }) => !done) && "assessments",
    factsChecked < lessons.length && "facts",
  ];
  const drawnFirst = lessons.length > 0 && blueprint.cards >= lessons.length && phase === "curriculum";
  return (
    <Stages
      stages={PHASES.map((phase) => ({ phase, label: STAGES[phase].label }))}
      doneEarly={drawnFirst && "blueprint"}
      {...{ status, phase, skipped }}
    />
  );
}

interface StagesProps extends Pick<Course, "status" | "phase"> {
  stages: readonly { phase: string; label: string }[];
  skipped?: readonly (string | false)[];
  doneEarly?: string | false;
}

export function Stages({ stages, status, phase, skipped, doneEarly }: StagesProps) {
  const reached = status === "completed" ? stages.length : stages.findIndex((stage) => stage.phase === phase);
  const current = TONES[STATUSES[status].tone];
  return (
    <ol aria-label="Stages" className="mt-5 grid grid-cols-3 gap-2 text-[13px] sm:flex sm:flex-wrap">
      {stages.map((stage, index) => {
        const passed = (index < reached && !skipped?.includes(stage.phase)) || stage.phase === doneEarly;
        return (
          <li
            key={stage.phase}
            aria-current={index === reached ? "step" : undefined}
            className="flex items-center gap-2 not-last:flex-auto text-muted after:h-px after:flex-1 aria-[current]:text-ink sm:not-last:after:bg-line"
          >
            <span
              className={classes(
                "flex size-5 shrink-0 items-center justify-center rounded-full font-semibold text-[11px]",
                passed
                  ? "bg-good-soft text-good"
                  : index === reached
                    ? `${current.soft} ${current.text} ring-1 ring-current`
                    : "border",
              )}
            >
              {passed ? (
                <Check role="img" aria-label="Done:" className="size-3" strokeWidth={3} />
              ) : (
                index + 1
              )}
            </span>
            {stage.label}
          </li>
        );
      })}
    </ol>
  );
}
