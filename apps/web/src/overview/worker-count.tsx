import { count } from "@/format/words.ts";
import { classes } from "@/ui/classes.ts";
import { Sentence } from "@/ui/sentence.tsx";

export function WorkerCount({ workers }: { workers: number }) {
  return (
    <p role="status" className={classes("mt-1.5 flex gap-2", workers > 0 ? "text-muted" : "text-warn")}>
      <span className={classes("mt-1.5 size-2 shrink-0 rounded-full", workers > 0 ? "bg-good" : "bg-fold")} />
      <span>
        <Sentence>
          {workers > 0
            ? `${count(workers, "worker is", "workers are")} running`
            : "No worker is running, so nothing started here gets written. Start one with `npx dogear worker`."}
        </Sentence>
      </span>
    </p>
  );
}
