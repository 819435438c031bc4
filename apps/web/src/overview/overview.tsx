"use client";

import { Plus } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useCallback, useMemo, useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPCClient } from "@/api/client.tsx";
import type { Overview as Data } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import type { OpenStream } from "@/live/keep-streaming.ts";
import { useStream } from "@/live/use-stream.ts";
import { PrivateFilesNotice } from "@/storage/private-files.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { Sentence } from "@/ui/sentence.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { CourseLists } from "./course-lists.tsx";
import { FirstUse } from "./first-use.tsx";
import { type Chosen, ResumeSeveralDialog } from "./resume-several-dialog.tsx";
import { rowKindOf } from "./row-kinds.ts";
import type { OpenPlanFor } from "./row-parts.tsx";
import { SearchBox } from "./search-box.tsx";
import { StartWorkflow } from "./start-workflow.tsx";
import { type View, viewOf } from "./view.ts";

export function Overview() {
  const api = useTRPCClient();
  const mayEdit = useMayEdit();
  const address = useSearchParams().toString();
  const view = useMemo(() => viewOf(new URLSearchParams(address)), [address]);
  // The last view stays on screen until the next has arrived.
  const [shown, setShown] = useState<{ view: View; overview: Data }>();
  const open: OpenStream<Data> = useCallback(
    (observer) => api.live.overview.subscribe(view, observer),
    [api, view],
  );
  const { error, retry } = useStream(open, (overview) => setShown({ view, overview }));

  // The dialogs are here, because the row that opened one may leave its list meanwhile.
  const [plan, setPlan] = useState<Parameters<OpenPlanFor>[0]>();
  const [resuming, setResuming] = useState<Chosen>();
  const [chosen, setChosen] = useState<Chosen>(new Map());

  if (!shown) return <NotLoaded error={error} onRetry={retry} />;
  const { counts, workers, behind } = shown.overview;
  if (shown.view.search === "" && counts.all + counts.archived === 0) return <FirstUse workers={workers} />;

  return (
    <>
      <header className="mb-5 flex items-start justify-between gap-x-6 gap-y-4 max-sm:flex-col">
        <div>
          <h1 className="font-semibold font-serif text-2xl sm:text-3xl">Courses</h1>
          <WorkerCount workers={workers} />
        </div>
        <div className="flex shrink-0 gap-2 max-sm:w-full max-sm:flex-wrap">
          <SearchBox view={view} />
          <StartWorkflow workers={workers} className="max-sm:order-last max-sm:w-full" />
          {mayEdit && (
            <ButtonLink href="/new" variant="primary">
              <Plus />
              New course
            </ButtonLink>
          )}
        </div>
      </header>
      <PrivateFilesNotice />
      <CourseLists
        {...shown}
        chosen={chosen}
        onChoose={setChosen}
        onResume={setResuming}
        openPlan={setPlan}
      />
      {behind > 0 && (
        <p className="mt-3 text-muted text-xs">
          Still working out the progress and the changes of {count(behind, "course")}.
        </p>
      )}
      {plan && <Resume {...plan} onClose={() => setPlan(undefined)} />}
      {resuming && (
        <ResumeSeveralDialog
          chosen={resuming}
          onResumed={() => setChosen(new Map())}
          onClose={() => setResuming(undefined)}
        />
      )}
    </>
  );
}

function Resume(props: Parameters<OpenPlanFor>[0] & { onClose(): void }) {
  const { Resume: Dialog } = rowKindOf(props);
  return <Dialog {...props} />;
}

function WorkerCount({ workers }: { workers: number }) {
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
