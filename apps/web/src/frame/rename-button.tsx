import { useMutation } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { Button } from "@/ui/button.tsx";
import { TextDialog } from "@/ui/confirm-dialog.tsx";

export function RenameButton({ course }: { course: Course }) {
  const [open, setOpen] = useState(false);
  if (!useMayEdit()) return null;
  return (
    <>
      <Button
        variant="quiet"
        size="icon"
        aria-label="Rename the course"
        title="Rename"
        onClick={() => setOpen(true)}
      >
        <Pencil />
      </Button>
      {open && <RenameDialog course={course} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenameDialog({ course: { slug, title }, onClose }: { course: Course; onClose(): void }) {
  const rename = useMutation(useTRPC().course.rename.mutationOptions({ onSuccess: onClose }));
  return (
    <TextDialog
      title="Rename the course"
      description="The title changes in the brief and the curriculum, and so in every list and export. No lesson is written again."
      label="Title"
      hint={`Its address stays ${slug}, so links to it keep working.`}
      initial={title}
      required
      confirm="Rename"
      mutation={rename}
      onSubmit={(title) => rename.mutate({ slug, title })}
      onClose={onClose}
    />
  );
}
