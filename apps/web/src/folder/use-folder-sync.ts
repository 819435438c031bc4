import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";

/** Reads the course's linked folders in: now, and whenever an editor comes back from another window. */
export function useFolderSync(slug: string) {
  const mayEdit = useMayEdit();
  const [warnings, setWarnings] = useState<string[]>();
  const { mutate, error } = useMutation(
    useTRPC().course.sync.mutationOptions({
      onSettled: (found = []) => setWarnings([...new Set(found)]),
    }),
  );
  useEffect(() => {
    if (!mayEdit) return;
    const sync = () => mutate({ slug });
    sync();
    window.addEventListener("focus", sync);
    return () => window.removeEventListener("focus", sync);
  }, [mayEdit, mutate, slug]);
  return { settled: !mayEdit || warnings !== undefined, warnings: warnings ?? [], error };
}
