import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import type { ReviewedFile } from "./describe-file.ts";

export function RemoveSourceDialog({ file, onClose }: { file: ReviewedFile; onClose(): void }) {
  const { slug, folders } = useCourse();
  const remove = useMutation(useTRPC().document.delete.mutationOptions());
  const { documentId, base, path } = file;
  return (
    <Dialog
      title="Remove this material?"
      description={
        <span className="wrap-anywhere">
          From the next start or resume, lessons no longer draw on {path}. Those already written stay as they
          are.
          {folders.length > 0 && " The file also leaves the linked folder."}
        </span>
      }
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={remove.isPending}
            onClick={() => remove.mutate({ slug, documentId, base }, { onSuccess: onClose })}
          >
            Remove
          </Button>
        </>
      }
    >
      <ErrorNotice error={remove.error} />
    </Dialog>
  );
}
