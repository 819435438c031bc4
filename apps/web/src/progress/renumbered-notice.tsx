import { ListOrdered } from "lucide-react";
import { EditorButton } from "@/account/editor-button.tsx";
import type { Course } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import type { OpenPlan } from "@/start/use-plan-dialog.tsx";
import { Notice } from "@/ui/notice.tsx";

const RENAME = "Rename the files";

/** With anything to write, the resume that writes it renames them too. */
export function RenumberedNotice({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  if (course.hasWork || course.renumbered === 0) return null;
  return (
    <Notice
      icon={ListOrdered}
      title="The order has changed, and nothing needs writing"
      action={
        <EditorButton onClick={() => openPlan({ title: RENAME, confirmLabel: RENAME })}>
          {RENAME}
        </EditorButton>
      }
    >
      {`${count(course.renumbered, "file still has its old number", "files still have their old numbers")} in the name. Renaming is free.`}
    </Notice>
  );
}
