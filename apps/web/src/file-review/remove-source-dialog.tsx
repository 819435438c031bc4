import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import type { ReviewedFile } from "./describe-file.ts";

export function RemoveSourceDialog({ file, onClose }: { file: ReviewedFile; onClose(): void }) {
  const { slug, folders } = useCourse();
  const remove = useMutation(useTRPC().document.delete.mutationOptions());
  const { documentId, base, path } = file;
  return (
    <ConfirmDialog
      title="Remove this material?"
      description={
        <span className="wrap-anywhere">
          Lessons no longer draw on {path}, and a run under way is paused. Those already written stay as they
          are.
          {folders.length > 0 && " The file also leaves the linked folder."}
        </span>
      }
      onClose={onClose}
      confirm="Remove"
      mutation={remove}
      onConfirm={() => remove.mutate({ slug, documentId, base }, { onSuccess: onClose })}
    />
  );
}
