import {
  BookOpen,
  File,
  FileText,
  Flag,
  ListChecks,
  ListTree,
  type LucideIcon,
  NotebookPen,
} from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { MaterialToggle } from "@/material/material-toggle.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import { type LessonTitles, possibleRoles, type ReviewedFile, roleOf } from "./describe-file.ts";

const ICONS: Partial<Record<string, LucideIcon>> = {
  brief: NotebookPen,
  curriculum: ListTree,
  outline: ListTree,
  lesson: BookOpen,
  quiz: ListChecks,
  project: Flag,
  source: FileText,
};

interface FileRowProps {
  file: ReviewedFile;
  titles: LessonTitles;
  onAssign(): void;
  onRemove(): void;
}

export function FileRow({ file, titles, onAssign, onRemove }: FileRowProps) {
  const slug = useSlug();
  const { path, kind } = file;
  const Icon = ICONS[kind] ?? File;
  const verb = file.match === "unused" ? "Assign" : "Change";
  return (
    <li className="flex items-start gap-3 py-2.5 pr-2 pl-4">
      <Icon className="mt-0.5 size-4 shrink-0 text-muted" />
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="font-medium">
          <Link href={documentPath(slug, file.documentId)} className="rounded-xs hover:underline">
            {path}
          </Link>{" "}
          {file.empty && <Badge>Empty</Badge>}
        </p>
        <p className="text-[13px] text-muted">{roleOf(file, titles)}</p>
        {file.material && <MaterialToggle path={path} sent={file.material === "sent"} />}
        {file.warning && <p className="mt-1 text-[13px] text-warn">{file.warning}</p>}
        {file.losses > 0 && (
          <p className="mt-1 text-[13px] text-warn">
            Not all of it could be taken. Open it to see what was lost.
          </p>
        )}
      </div>
      <div className="flex self-center max-sm:flex-col">
        {Object.values(possibleRoles(file)).includes(true) && (
          <EditorButton variant="quiet" size="small" aria-label={`${verb} ${path}`} onClick={onAssign}>
            {verb}
          </EditorButton>
        )}
        {(kind === "source" || kind === "file") && (
          <EditorButton variant="quiet" size="small" aria-label={`Remove ${path}`} onClick={onRemove}>
            Remove
          </EditorButton>
        )}
      </div>
    </li>
  );
}
