import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { FilePicker } from "./file-picker.tsx";
import { useRememberWarnings } from "./import-warnings.ts";
import { type PickedFile, type UploadKind, whyNotSend } from "./picked-files.ts";
import { namesInUse, SameNameChoice } from "./same-name-choice.tsx";
import { uploadForm } from "./upload-form.ts";

const WORDS = {
  material: {
    title: "Add material",
    description: "Lessons written from now on can draw on it. Those already written stay as they are.",
  },
  folder: {
    title: "Upload a newer copy",
    description:
      "New and changed files are taken in, and what they replace stays in the history. A file that the copy lacks is not deleted.",
  },
};

interface UploadDialogProps {
  slug: string;
  kind: UploadKind;
  onClose(): void;
  onUploaded(): void;
}

export function UploadDialog({ slug, kind, onClose, onUploaded }: UploadDialogProps) {
  const [files, setFiles] = useState<PickedFile[]>([]);
  const [replace, setReplace] = useState(false);
  const api = useTRPC().files;
  const upload = useMutation(api.upload.mutationOptions());
  const stored = useQuery(api.review.queryOptions({ slug })).data ?? [];
  const inUse = kind === "material" ? namesInUse(files, stored) : [];
  const rememberWarnings = useRememberWarnings();
  const send = () =>
    upload.mutate(uploadForm({ slug, [kind]: files, replace: replace ? inUse : [] }), {
      onSuccess({ warnings }) {
        rememberWarnings(slug, warnings);
        onClose();
        onUploaded();
      },
    });
  return (
    <Dialog
      {...WORDS[kind]}
      onClose={() => upload.isPending || onClose()}
      footer={
        <>
          <Button onClick={onClose} disabledBecause={upload.isPending && "It is being uploaded."}>
            Cancel
          </Button>
          <Button
            variant="primary"
            busy={upload.isPending}
            disabledBecause={whyNotSend(files)}
            onClick={send}
          >
            Upload
          </Button>
        </>
      }
    >
      <ErrorNotice error={upload.error} />
      <FilePicker kind={kind} files={files} onChange={setFiles} />
      {inUse.length > 0 && <SameNameChoice names={inUse} replace={replace} onChange={setReplace} />}
    </Dialog>
  );
}
