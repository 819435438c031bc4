"use client";

import { formatBytes } from "@dogear/state/bytes";
import { Archive, ArchiveRestore, Ellipsis, Trash2 } from "lucide-react";
import { useState } from "react";
import { ActionMenu } from "@/account/action-menu.tsx";
import { pathOf } from "@/course/paths.ts";
import { ForkBadge, StatusBadge } from "@/course/status.tsx";
import { nounOf, wordsFor } from "@/course/workspace-kinds.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button, buttonClasses } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { type StoredCourse, unfinishedCost } from "./discard.ts";
import { ArchiveDialog, DeleteDialog } from "./retire-dialogs.tsx";

interface StorageListProps {
  courses: StoredCourse[];
  ticked: ReadonlySet<string>;
  onTick(ticked: ReadonlySet<string>): void;
  onClean(slug: string): void;
}

export function StorageList({ courses, ticked, onTick, onClean }: StorageListProps) {
  const [retiring, setRetiring] = useState<{ course: StoredCourse; Dialog: typeof DeleteDialog }>();
  const toggle = (slug: string) =>
    onTick(new Set(ticked.has(slug) ? [...ticked].filter((each) => each !== slug) : [...ticked, slug]));
  const { rows, pointerProps } = useSteadyRows(courses, ({ slug }) => slug);
  return (
    <>
      <div {...pointerProps}>
        <LongList items={rows} label="Courses" className="card divide-y">
          {(course) => {
            const { slug, title, archived, cleanable, idleSince } = course;
            const cost = cleanable && unfinishedCost(cleanable);
            return (
              <li
                key={slug}
                className="grid grid-cols-[1rem_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-2 px-4 py-3 md:grid-cols-[1rem_minmax(0,1fr)_15rem_auto]"
              >
                <input
                  type="checkbox"
                  aria-label={`Select ${slug}`}
                  className="size-4 disabled:invisible"
                  disabled={!cleanable}
                  checked={cleanable !== undefined && ticked.has(slug)}
                  onChange={() => toggle(slug)}
                />
                <div className="min-w-0 max-md:col-span-2">
                  <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
                    <Link dir="auto" href={pathOf(course)} className="min-w-0 font-semibold hover:underline">
                      {title}
                    </Link>
                    <ForkBadge of={course} />
                    <StatusBadge status={course.status} />
                    {archived && <Badge>Archived</Badge>}
                    {course.keptBy && <Badge title={`By ${course.keptBy}`}>Kept</Badge>}
                  </p>
                  <p className="mt-0.5 text-muted text-xs">
                    {wordsFor(course).subtitle(slug)} · {formatBytes(course.documentBytes)} of documents ·{" "}
                    {idleSince ? (
                      <>
                        last active <TimeAgo at={idleSince} />
                      </>
                    ) : (
                      "active"
                    )}
                  </p>
                </div>
                <p className="tabular-nums max-md:col-start-2 md:text-right">
                  {course.stateBytes > 0 ? (
                    `${formatBytes(course.stateBytes)} of state`
                  ) : (
                    <span className="text-muted">No recovery state</span>
                  )}
                  {cost && <span className="block text-warn text-xs">{cost} of unfinished work</span>}
                </p>
                <div className="flex items-center gap-1">
                  <Button
                    size="small"
                    aria-label={`Clean ${slug}`}
                    disabledBecause={!cleanable && whyNot(course)}
                    onClick={() => onClean(slug)}
                  >
                    Clean
                  </Button>
                  <ActionMenu
                    label={`More for ${slug}`}
                    trigger={<Ellipsis />}
                    className={buttonClasses({ variant: "quiet", size: "icon" })}
                    actions={[
                      {
                        label: archived ? "Unarchive" : "Archive",
                        icon: archived ? ArchiveRestore : Archive,
                        run: () => setRetiring({ course, Dialog: ArchiveDialog }),
                      },
                      {
                        label: "Delete",
                        icon: Trash2,
                        run: () => setRetiring({ course, Dialog: DeleteDialog }),
                      },
                    ]}
                  />
                </div>
              </li>
            );
          }}
        </LongList>
      </div>
      {retiring && <retiring.Dialog course={retiring.course} onClose={() => setRetiring(undefined)} />}
    </>
  );
}

function whyNot(course: StoredCourse): string {
  const { idleSince, keptBy, stateBytes } = course;
  if (!idleSince) return "Its run is active, and needs its state.";
  if (keptBy) return `Kept by ${keptBy}. That can be undone on the ${nounOf(course)}'s page.`;
  return stateBytes > 0 ? "A pinned or named checkpoint needs what is left." : "There is nothing to clean.";
}
