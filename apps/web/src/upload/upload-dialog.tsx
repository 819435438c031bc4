import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { list } from "@/format/words.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { RadioList } from "@/ui/radio-list.tsx";
import { FilePicker } from "./file-picker.tsx";
import { useRememberWarnings } from "./import-warnings.ts";
import { type PickedFile, type UploadKind, uploadForm, whyNotSend } from "./picked-files.ts";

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
    <ConfirmDialog
      {...WORDS[kind]}
      onClose={onClose}
      confirm="Upload"
      disabledBecause={whyNotSend(files)}
      staysBecause={upload.isPending && "It is being uploaded."}
      mutation={{ isPending: upload.isPending }}
      onConfirm={send}
    >
      <ErrorNotice error={upload.error} />
      <FilePicker kind={kind} files={files} onChange={setFiles} />
      {inUse.length > 0 && <SameNameChoice names={inUse} replace={replace} onChange={setReplace} />}
    </ConfirmDialog>
  );
}

const NAMED_AT_MOST = 5;
const CHOICES = [
  { value: false, label: "Keep both", meaning: "A new file that differs gets a number in its name." },
  { value: true, label: "Replace", meaning: "The old file stays in the history, where it can be restored." },
];

/** What is inside a zip is not known here. Where that has a name in use, the answer is to keep both. */
function namesInUse(picked: PickedFile[], stored: { path: string }[]): string[] {
  const fold = (path: string) => path.normalize().toLowerCase();
  const taken = new Set(stored.map(({ path }) => fold(path)));
  return picked.map(({ path }) => `sources/${path}`).filter((path) => taken.has(fold(path)));
}

interface SameNameChoiceProps {
  names: string[];
  replace: boolean;
  onChange(replace: boolean): void;
}

function SameNameChoice({ names, replace, onChange }: SameNameChoiceProps) {
  const more = names.length > NAMED_AT_MOST ? [`${names.length - NAMED_AT_MOST} more`] : [];
  const legend = `The course already has ${list([...names.slice(0, NAMED_AT_MOST), ...more])}`;
  return <RadioList legend={legend} choices={CHOICES} value={replace} onChange={onChange} />;
}
