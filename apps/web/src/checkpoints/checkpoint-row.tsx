import { useMutation } from "@tanstack/react-query";
import { GitFork, Pin, RotateCcw, Tag } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { capitalise } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { classes } from "@/ui/classes.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import {
  type Checkpoint,
  differenceFromNow,
  type Held,
  holdings,
  titleOf,
  whatHappened,
} from "./describe-checkpoint.ts";

export type Action = "name" | "fork" | "restore";

interface CheckpointRowProps {
  checkpoint: Checkpoint;
  now: Held;
  onOpen(action: Action, checkpoint: Checkpoint): void;
}

export function CheckpointRow({ checkpoint, now, onOpen }: CheckpointRowProps) {
  const slug = useSlug();
  const mark = useMutation(useTRPC().checkpoint.mark.mutationOptions());
  const { number, kind, name, pinned, damaged, label, createdAt } = checkpoint;
  const unusable =
    (damaged && "It no longer matches its checksum. Pick the one before or after it.") ||
    ("cleaned" in checkpoint &&
      checkpoint.cleaned &&
      "Cleanup has removed its steps, so nothing could go on from it.");
  const opens = (action: Action) => ({
    "aria-label": `${capitalise(action)} checkpoint ${number}`,
    onClick: () => onOpen(action, checkpoint),
  });

  return (
    <li className="flex flex-wrap items-center gap-x-3 px-3 py-2 sm:px-4">
      <span
        className={classes(
          "flex h-6 w-9 shrink-0 items-center justify-center rounded-md text-xs tabular-nums",
          kind === "milestone" ? "bg-ink font-semibold text-paper" : "bg-sunken text-muted",
        )}
      >
        {number}
      </span>
      <div className="grid min-w-0 flex-1 basis-56 items-center gap-x-4 lg:grid-cols-[1fr_15rem]">
        <div className="min-w-0">
          <p
            dir="auto"
            title={label}
            className={classes(
              "flex flex-wrap items-center gap-x-2",
              kind === "move" && !name ? "text-muted" : "font-medium",
            )}
          >
            <span className="min-w-0">{titleOf(checkpoint)}</span>
            {kind === "milestone" && <Badge>Milestone</Badge>}
            {damaged && <Badge tone="danger">Damaged</Badge>}
          </p>
          <p className="text-muted text-xs">
            {name && `${whatHappened(checkpoint)} · `}
            <TimeAgo at={createdAt} />
          </p>
        </div>
        {!damaged && (
          <p className="flex flex-wrap gap-x-2 text-[13px] max-lg:mt-0.5 max-lg:text-xs lg:flex-col">
            <span>{capitalise(holdings(checkpoint))}</span>
            <span className="text-muted text-xs">{differenceFromNow(checkpoint, now)}</span>
          </p>
        )}
      </div>
      <div className="ml-auto flex items-center gap-0.5">
        <EditorButton
          variant="quiet"
          size="icon"
          aria-label={`Pin checkpoint ${number}`}
          aria-pressed={pinned}
          title={pinned ? "Pinned, so it is kept for good" : "Pin it, to keep it for good"}
          busy={mark.isPending}
          onClick={() => mark.mutate({ slug, number, pinned: !pinned })}
        >
          <Pin className={classes(pinned && "fill-fold text-warn")} />
        </EditorButton>
        <EditorButton variant="quiet" size="icon" title="Name it" {...opens("name")}>
          <Tag />
        </EditorButton>
        <EditorButton variant="quiet" size="small" disabledBecause={unusable} {...opens("fork")}>
          <GitFork /> Fork
        </EditorButton>
        <EditorButton size="small" className="ml-1" disabledBecause={unusable} {...opens("restore")}>
          <RotateCcw /> Restore
        </EditorButton>
      </div>
      <ErrorNotice error={mark.error} className="mt-2 basis-full" />
    </li>
  );
}
