import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";

export function CancelDialog({ course, onClose }: { course: Course; onClose(): void }) {
  const cancel = useMutation(useTRPC().run.cancel.mutationOptions({ onSuccess: onClose }));
  const done = course.lessons.filter((lesson) => lesson.done).length;
  return (
    <ConfirmDialog
      title="Cancel this run"
      description={`Keeps ${done > 0 ? `${count(done, "finished lesson")} and ` : ""}every draft, and spends nothing more. It will not go on by itself, but you can still resume it.`}
      onClose={onClose}
      cancel="Leave it"
      confirm="Cancel the run"
      mutation={cancel}
      onConfirm={() => cancel.mutate({ slug: course.slug })}
    />
  );
}
