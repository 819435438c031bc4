import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode, SubmitEvent } from "react";
import { flushSync } from "react-dom";
import { useTRPC } from "@/api/client.tsx";
import { coursePath } from "@/course/paths.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { useRememberWarnings } from "@/upload/import-warnings.ts";

interface CreateFormProps {
  /** The form to send, or undefined once it has marked the fields that are wrong. */
  build(): FormData | undefined;
  action: string;
  /** What comes after the button. */
  next: string;
  disabledBecause?: string | undefined;
  /** Where an import ends. Without it, the course's own page is next. */
  tab?: "files";
  children: ReactNode;
}

export function CreateForm({ build, action, next, disabledBecause, tab, children }: CreateFormProps) {
  const router = useRouter();
  const create = useMutation(useTRPC().files.upload.mutationOptions());
  const rememberWarnings = useRememberWarnings();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = flushSync(build);
    if (!form) return event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    create.mutate(form, {
      onSuccess({ slug, warnings }) {
        rememberWarnings(slug, warnings);
        router.push(coursePath(slug, tab));
      },
    });
  }

  return (
    <form onSubmit={submit} className="card">
      <div className="space-y-5 p-4 **:scroll-mb-24 sm:p-6">{children}</div>
      <div className="flex justify-between flex-wrap gap-x-6 gap-y-3 rounded-b-xl border-t bg-surface px-4 py-3 max-sm:flex-col sm:sticky sm:bottom-0 sm:items-center sm:px-6">
        <ErrorNotice error={create.error} className="w-full" />
        <p className="flex-1 text-[13px] text-muted">
          {create.isPending && tab ? "Reading your files. Large ones can take a minute." : next}
        </p>
        <Button
          type="submit"
          variant="primary"
          busy={create.isPending || create.isSuccess}
          disabledBecause={disabledBecause}
        >
          {action}
        </Button>
      </div>
    </form>
  );
}
