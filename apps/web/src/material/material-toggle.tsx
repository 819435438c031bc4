import { useIsMutating, useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { Checkbox } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

export function MaterialToggle({ path, sent }: { path: string; sent: boolean }) {
  const { slug, status } = useCourse();
  const mayEdit = useMayEdit();
  const choose = useChooseMaterial();
  const [saving, setSaving] = useState<boolean>();
  function tick(send: boolean) {
    setSaving(send);
    choose.mutate({ slug, files: [{ path, send }] }, { onSettled: () => setSaving(undefined) });
  }
  return (
    <>
      <Checkbox
        className="mt-1 w-fit text-[13px]"
        label="Send to the model"
        aria-label={`Send to the model: ${path}`}
        hint={
          ["running", "queued"].includes(status) &&
          (sent ? "Leaving it out pauses the run." : "It would be sent from the next start or resume.")
        }
        checked={saving ?? sent}
        disabled={!mayEdit}
        onChange={({ target }) => saving === undefined && tick(target.checked)}
      />
      <ErrorNotice error={choose.error} className="mt-2" />
    </>
  );
}

export function useChooseMaterial() {
  return useMutation(useTRPC().material.choose.mutationOptions());
}

/** A start must wait for a file to be left out, or it could overtake that and send the file. */
export function useIsChoosingMaterial(): boolean {
  return useIsMutating({ mutationKey: useTRPC().material.choose.mutationKey() }) > 0;
}
