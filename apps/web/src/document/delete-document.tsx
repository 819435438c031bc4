import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { inSentence, type OpenDocument } from "./open-document.ts";

export function DeleteDocument({ doc }: { doc: OpenDocument }) {
  const slug = useSlug();
  const remove = useMutation(useTRPC().document.delete.mutationOptions());
  /** The revision that was on screen when the dialog opened. */
  const [base, setBase] = useState<number>();
  const close = () => {
    setBase(undefined);
    remove.reset();
  };
  return (
    <>
      <EditorButton size="small" onClick={() => setBase(doc.base)}>
        <Trash2 /> Delete
      </EditorButton>
      {base !== undefined && (
        <ConfirmDialog
          title={`Delete ${inSentence(doc)}?`}
          description={`Its text stays in the history, where you can restore it. ${consequence(doc)}`}
          onClose={close}
          confirm="Delete"
          mutation={remove}
          onConfirm={() => remove.mutate({ slug, documentId: doc.documentId, base }, { onSuccess: close })}
        />
      )}
    </>
  );
}

function consequence({ kind, key }: OpenDocument): string {
  if (kind === "brief" || kind === "curriculum")
    return "Until you do, or write a new one, the course cannot go on.";
  if (kind === "blueprint")
    return "A new one is drawn when there are new lessons to write. Those that are written stay as they are.";
  if (key === undefined) return "";
  const again = "The next resume writes it again, and shows you the price first.";
  return kind === "lesson" ? `${again} To drop the lesson for good, remove it from the curriculum.` : again;
}
