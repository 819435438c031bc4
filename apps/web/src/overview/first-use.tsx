import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { coursePath } from "@/course/paths.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { Logo } from "@/ui/logo.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { StartWorkflow } from "./start-workflow.tsx";

export function FirstUse({ workers }: { workers: number }) {
  const router = useRouter();
  const sample = useMutation(
    useTRPC().course.createSample.mutationOptions({ onSuccess: ({ slug }) => router.push(coursePath(slug)) }),
  );
  return (
    <div className="mx-auto max-w-3xl sm:pt-14">
      <Logo className="-ml-1.5 size-12" />
      <h1 className="mt-4 text-balance font-semibold font-serif text-3xl sm:text-5xl sm:leading-[1.1]">
        Write a whole course, and never lose your place.
      </h1>
      <p className="mt-4 max-w-xl text-base text-muted">
        Dogear writes lessons and quizzes with a language model, and saves them as they come. Whatever stops
        it, click Resume and pay only for what is not yet written.
      </p>
      <div className="mt-9 grid gap-4 sm:grid-cols-2">
        <section className="card dog-ear flex flex-col items-start p-5">
          <h2 className="font-semibold font-serif text-lg">See how it works</h2>
          <p className="mt-1 mb-5 flex-1 text-muted">
            A ready-made brief and curriculum to start, pause, edit and resume. On the demo model it needs no
            key and costs nothing.
          </p>
          <EditorButton
            variant="primary"
            busy={sample.isPending || sample.isSuccess}
            onClick={() => sample.mutate()}
          >
            Try the sample course
          </EditorButton>
        </section>
        <section className="card flex flex-col items-start p-5">
          <h2 className="font-semibold font-serif text-lg">Bring your own</h2>
          <p className="mt-1 mb-5 flex-1 text-muted">
            Begin from an idea, from transcripts and notes, or from a course folder that you have already
            started.
          </p>
          <ButtonLink href="/new">New course</ButtonLink>
        </section>
      </div>
      <StartWorkflow workers={workers} className="mt-4" />
      <ErrorNotice error={sample.error} className="mt-4" />
    </div>
  );
}
