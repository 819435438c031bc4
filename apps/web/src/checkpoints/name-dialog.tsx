import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { TextDialog } from "@/ui/text-dialog.tsx";
import { type Checkpoint, whatHappened } from "./describe-checkpoint.ts";

export function NameDialog({ checkpoint, onClose }: { checkpoint: Checkpoint; onClose(): void }) {
  const slug = useSlug();
  const mark = useMutation(useTRPC().checkpoint.mark.mutationOptions());
  const { number, name } = checkpoint;
  return (
    <TextDialog
      title={`Name checkpoint ${number}`}
      description={`${whatHappened(checkpoint)}. A checkpoint with a name is kept for good.`}
      label="Name"
      hint={name ? "Leave it empty to take the name off." : "Such as “Before the new voice”."}
      initial={name ?? ""}
      action="Save"
      busy={mark.isPending}
      error={mark.error}
      onSubmit={(text) => mark.mutate({ slug, number, name: text || null }, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}
