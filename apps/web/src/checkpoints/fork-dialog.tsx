import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTRPC } from "@/api/client.tsx";
import { coursePath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { type Checkpoint, holdings } from "./describe-checkpoint.ts";
import { TextDialog } from "./text-dialog.tsx";

export function ForkDialog({ checkpoint, onClose }: { checkpoint: Checkpoint; onClose(): void }) {
  const slug = useSlug();
  const router = useRouter();
  const fork = useMutation(useTRPC().checkpoint.fork.mutationOptions());
  const { number } = checkpoint;
  return (
    <TextDialog
      title={`Fork from checkpoint ${number}`}
      description={`Makes a new course from this point, with ${holdings(checkpoint)}. It costs nothing, and this course is not changed.`}
      label="Name of the new course"
      hint="This becomes its address. Its title stays the same until you edit it in the curriculum."
      initial={`${slug}-from-${number}`}
      required
      action="Fork"
      busy={fork.isPending || fork.isSuccess}
      error={fork.error}
      onSubmit={(name) =>
        fork.mutate({ slug, number, name }, { onSuccess: (made) => router.push(coursePath(made.slug)) })
      }
      onClose={onClose}
    />
  );
}
