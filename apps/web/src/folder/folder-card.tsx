import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import type { Course } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { Link } from "@/ui/link.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { SideCard } from "@/ui/side-card.tsx";

export function FolderCard({ course: { slug, folders } }: { course: Course }) {
  const { warnings, error } = useFolderSync(slug);
  const troubles = error ? [explainError(error).message] : warnings;
  const outOfReach = troubles.length > 0 || folders.some(({ onThisMachine }) => !onThisMachine);
  return (
    <SideCard title={folders.length === 1 ? "Linked folder" : "Linked folders"}>
      {folders.map(({ host, path, onThisMachine }) => (
        <div key={`${host}:${path}`}>
          <code className="wrap-anywhere text-xs">{path}</code>
          {!onThisMachine && (
            <p className="mt-1 text-warn text-xs">
              It is on {host}, so changes made there cannot be read from here.
            </p>
          )}
        </div>
      ))}
      {troubles.map((trouble) => (
        <p key={trouble} className="text-warn text-xs">
          <Sentence>{trouble}</Sentence>
        </p>
      ))}
      {outOfReach ? (
        <Link href={coursePath(slug, "files")} className="link inline-block">
          Upload a newer copy
        </Link>
      ) : (
        <p className="text-muted text-xs">Your edits there are read in, and results are copied out.</p>
      )}
    </SideCard>
  );
}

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
