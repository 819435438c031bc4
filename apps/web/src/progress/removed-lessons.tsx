import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Course } from "@/api/types.ts";
import { documentPath } from "@/course/paths.ts";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

export function RemovedLessons({ course: { slug, removed } }: { course: Course }) {
  const bringing = useMutation(useTRPC().document.bringBack.mutationOptions());
  if (removed.length === 0) return null;
  return (
    <section aria-label="Removed lessons" className="card space-y-2 p-4">
      <div>
        <h2 className="font-semibold">Removed lessons</h2>
        <p className="text-[13px] text-muted">Each can come back to its place with its text, free.</p>
      </div>
      <LongList label="Removed" items={removed} first={5} className="divide-y">
        {({ documentId, id, title, module, byPerson }) => (
          <li key={documentId} className="flex items-center gap-3 py-2">
            <p dir="auto" className="min-w-0 flex-1">
              <Link href={documentPath(slug, documentId)} className="font-medium hover:underline">
                {title}
              </Link>{" "}
              {byPerson && <Badge tone="accent">Your words</Badge>}{" "}
              <span className="block text-muted text-xs">
                It was {id}
                {module && `, in ${module}`}
              </span>
            </p>
            <EditorButton
              size="small"
              aria-label={`Bring back ${title}`}
              busy={bringing.isPending && bringing.variables.lessons.includes(documentId)}
              onClick={() => bringing.mutate({ slug, lessons: [documentId] })}
            >
              <Undo2 /> Bring back
            </EditorButton>
          </li>
        )}
      </LongList>
      <ErrorNotice error={bringing.error} />
    </section>
  );
}
