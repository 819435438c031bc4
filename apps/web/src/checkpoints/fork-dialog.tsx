import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTRPC } from "@/api/client.tsx";
import { pathOf } from "@/course/paths.ts";
import { useWorkspace } from "@/course/use-course.ts";
import { nounOf, wordsFor } from "@/course/workspace-kinds.ts";
import { TextDialog } from "@/ui/confirm-dialog.tsx";
import { type Checkpoint, holdings } from "./describe-checkpoint.ts";

export function ForkDialog({ checkpoint, onClose }: { checkpoint: Checkpoint; onClose(): void }) {
  const workspace = useWorkspace();
  const { slug } = workspace;
  const noun = nounOf(workspace);
  const router = useRouter();
  const fork = useMutation(useTRPC().checkpoint.fork.mutationOptions());
  const { number } = checkpoint;
  return (
    <TextDialog
      title={`Fork from checkpoint ${number}`}
      description={`Makes a new ${noun} from this point, with ${holdings(checkpoint)}. It costs nothing, and this ${noun} is not changed.`}
      label={`Name of the new ${noun}`}
      hint={wordsFor(workspace).forkHint}
      initial={`${slug}-from-${number}`}
      required
      confirm="Fork"
      mutation={{ ...fork, isPending: fork.isPending || fork.isSuccess }}
      onSubmit={(name) =>
        fork.mutate(
          { slug, number, name },
          { onSuccess: (made) => router.push(pathOf({ ...workspace, slug: made.slug })) },
        )
      }
      onClose={onClose}
    />
  );
}
