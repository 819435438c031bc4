import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTRPC } from "@/api/client.tsx";

/** Reads the course's linked folders in: now, and whenever a person comes back from another window. */
export function useFolderSync(slug: string) {
  const [warnings, setWarnings] = useState<string[]>();
  const { mutate, error } = useMutation(
    useTRPC().course.sync.mutationOptions({
      onSettled: (found = []) => setWarnings([...new Set(found)]),
    }),
  );
  useEffect(() => {
    const sync = () => mutate({ slug });
    sync();
    window.addEventListener("focus", sync);
    return () => window.removeEventListener("focus", sync);
  }, [mutate, slug]);
  return { settled: warnings !== undefined, warnings: warnings ?? [], error };
}
