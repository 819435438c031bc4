"use client";

import { formatBytes } from "@dogear/state/bytes";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { wordsFor } from "@/course/workspace-kinds.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import type { StoredCourse } from "./discard.ts";

interface RetireProps {
  course: StoredCourse;
  onClose(): void;
}

export function ArchiveDialog({ course: { slug, title, archived }, onClose }: RetireProps) {
  const archive = useMutation(useTRPC().cleanup.archive.mutationOptions({ onSuccess: onClose }));
  const act = archived ? "Unarchive" : "Archive";
  return (
    <ConfirmDialog
      title={`${act} ${title}`}
      description={
        archived
          ? "It returns to the list of courses, and can be started again."
          : "It leaves the list of courses, and cannot be started. Archiving deletes nothing, and can be undone."
      }
      onClose={onClose}
      confirm={act}
      mutation={archive}
      onConfirm={() => archive.mutate({ slug, archived: !archived })}
    />
  );
}

export function DeleteDialog({ course, onClose }: RetireProps) {
  const { slug, title, documentBytes } = course;
  const { contents, survivesDeletion } = wordsFor(course);
  const [typedSlug, setTypedSlug] = useState("");
  const remove = useMutation(useTRPC().cleanup.delete.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Delete ${title}`}
      description={`Deletes ${contents} (${formatBytes(documentBytes)}), with its checkpoints and timeline. This cannot be undone.`}
      onClose={onClose}
      confirm="Delete for good"
      disabledBecause={typedSlug.trim().normalize() !== slug.normalize() && `Type ${slug} first.`}
      mutation={remove}
      onConfirm={() => remove.mutate({ slug, typedSlug })}
    >
      <p>{survivesDeletion} stay. What it spent still counts towards the month.</p>
      <TextField
        data-autofocus
        label={`Type ${slug} to confirm`}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typedSlug}
        onChange={(event) => setTypedSlug(event.target.value)}
      />
    </ConfirmDialog>
  );
}
