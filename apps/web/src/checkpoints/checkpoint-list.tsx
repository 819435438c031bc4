import { useState } from "react";
import { useWorkspace } from "@/course/use-course.ts";
import { capitalise, count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { type Action, CheckpointRow } from "./checkpoint-row.tsx";
import { type Checkpoint, holdings } from "./describe-checkpoint.ts";

const PAGE = 100;

interface CheckpointListProps {
  checkpoints: Checkpoint[];
  onOpen(action: Action, checkpoint: Checkpoint): void;
}

/** Oldest first, down to now. A long list begins near its end, at a fixed number, so that new rows move no others. */
export function CheckpointList({ checkpoints, onOpen }: CheckpointListProps) {
  const workspace = useWorkspace();
  const [first, setFirst] = useState(checkpoints.at(-PAGE)?.number ?? 0);
  const earlier = checkpoints.filter(({ number }) => number < first);
  const now =
    "steps" in workspace
      ? workspace
      : {
          lessonsDone: workspace.lessons.filter(({ readable }) => readable).length,
          assessmentsDone: workspace.assessments.filter(({ readable }) => readable).length,
        };
  return (
    <div className="card divide-y">
      {earlier.length > 0 && (
        <div className="flex flex-wrap items-center justify-center gap-x-2 p-1.5 text-[13px] text-muted">
          {count(earlier.length, "earlier checkpoint")}
          <Button variant="quiet" size="small" onClick={() => setFirst(earlier.at(-2 * PAGE)?.number ?? 0)}>
            Show {Math.min(2 * PAGE, earlier.length)} more
          </Button>
        </div>
      )}
      <ol aria-label="Checkpoints" className="divide-y">
        {checkpoints.slice(earlier.length).map((checkpoint) => (
          <CheckpointRow key={checkpoint.number} {...{ checkpoint, now, onOpen }} />
        ))}
      </ol>
      <p className="flex items-center gap-3 rounded-b-xl bg-paper px-3 py-3 sm:px-4">
        <span className="flex w-9 justify-center">
          <span className="size-2.5 rounded-full bg-fold" />
        </span>
        <span className="font-semibold">Now</span>
        <span className="text-muted">{capitalise(holdings(now))}</span>
      </p>
    </div>
  );
}
