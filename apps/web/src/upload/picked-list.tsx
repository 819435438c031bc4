import { LIMITS, megabytes } from "@dogear/formats/limits";
import { X } from "lucide-react";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { LongList } from "@/ui/long-list.tsx";
import {
  formatBytes,
  isTooLarge,
  type PickedFile,
  totalBytes,
  type UploadKind,
  whyOnlyKept,
} from "./picked-files.ts";

interface PickedListProps {
  kind: UploadKind;
  files: PickedFile[];
  onChange(files: PickedFile[]): void;
}

export function PickedList({ kind, files, onChange }: PickedListProps) {
  return (
    <div className="rounded-xl border">
      <div className="flex items-center justify-between border-b py-1 pr-1 pl-3">
        <p role="status" className="font-medium">
          {count(files.length, "file")}{" "}
          <span className="font-normal text-muted">· {formatBytes(totalBytes(files))}</span>
        </p>
        <Button variant="quiet" size="small" onClick={() => onChange([])}>
          Clear
        </Button>
      </div>
      <LongList label="Chosen files" items={files} className="max-h-64 overflow-y-auto py-1">
        {(picked) => (
          <li key={picked.path} className="flex items-center gap-2 pr-1 pl-3">
            <p className="wrap-anywhere min-w-0 flex-1 py-1">
              {picked.path}
              {isTooLarge(picked) && (
                <span className="block text-warn text-xs">
                  Over the limit of {megabytes(LIMITS.fileBytes)} for one file. It stays where it is, and the
                  rest is uploaded.
                </span>
              )}
              {kind === "material" && whyOnlyKept(picked) && (
                <span className="block text-warn text-xs">{whyOnlyKept(picked)}</span>
              )}
            </p>
            <span className="text-muted text-xs tabular-nums">{formatBytes(picked.file.size)}</span>
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Leave out ${picked.path}`}
              onClick={() => onChange(files.filter((each) => each !== picked))}
            >
              <X />
            </Button>
          </li>
        )}
      </LongList>
    </div>
  );
}
