import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

export function CancelDialog({ course, onClose }: { course: Course; onClose(): void }) {
  const cancel = useMutation(useTRPC().run.cancel.mutationOptions({ onSuccess: onClose }));
  const done = course.lessons.filter((lesson) => lesson.done).length;
  return (
    <Dialog
      title="Cancel this run"
      description={`Keeps ${done > 0 ? `${count(done, "finished lesson")} and ` : ""}every draft, and spends nothing more. It will not go on by itself, but you can still resume it.`}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Leave it</Button>
          <Button
            variant="primary"
            busy={cancel.isPending}
            onClick={() => cancel.mutate({ slug: course.slug })}
          >
            Cancel the run
          </Button>
        </>
      }
    >
      <ErrorNotice error={cancel.error} />
    </Dialog>
  );
}
