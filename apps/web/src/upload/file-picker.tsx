import { LIMITS, megabytes } from "@dogear/formats/limits";
import { FileArchive, FileUp, FolderOpen, FolderUp } from "lucide-react";
import { type ChangeEvent, type DragEvent, useRef, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { Notice } from "@/ui/notice.tsx";
import {
  fromDrop,
  fromInput,
  mergePicked,
  type PickedFile,
  refusalOf,
  type UploadKind,
} from "./picked-files.ts";
import { PickedList } from "./picked-list.tsx";

/** React's types do not know this attribute, which every browser has. */
const DIRECTORY = { webkitdirectory: "" };

interface FilePickerProps {
  kind: UploadKind;
  files: PickedFile[];
  onChange(files: PickedFile[]): void;
}

/** Material adds up, pick after pick. A course is one folder or zip, so a second pick replaces the first. */
export function FilePicker({ kind, files, onChange }: FilePickerProps) {
  const [hovering, setHovering] = useState(false);
  const [trouble, setTrouble] = useState<string>();
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const isMaterial = kind === "material";
  const Icon = isMaterial ? FileUp : FolderUp;
  const problem = trouble ?? refusalOf(files);

  const take = (picked: PickedFile[]) => {
    setTrouble(
      picked.length === 0 ? "There are no course files in that. Check that it is the right one." : undefined,
    );
    if (picked.length > 0) onChange(isMaterial ? mergePicked(files, picked) : picked);
  };
  const onPick = ({ target }: ChangeEvent<HTMLInputElement>) => {
    take(fromInput(target.files ?? []));
    // Or the same file, picked again after it was removed, would not count as a change.
    target.value = "";
  };
  const hover = (over: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setHovering(over);
  };
  const onDrop = (event: DragEvent) => {
    hover(false)(event);
    fromDrop(event.dataTransfer).then(take, () =>
      setTrouble("Those files could not be read. Choose them with the button instead."),
    );
  };

  return (
    <section
      aria-label="Files to upload"
      className="space-y-3"
      onDragOver={hover(true)}
      onDragLeave={hover(false)}
      onDrop={onDrop}
    >
      <div
        className={classes(
          "flex flex-col items-center rounded-xl border border-dashed px-4 text-center transition-colors",
          files.length > 0 ? "py-6" : "py-10",
          hovering ? "border-accent bg-accent-soft" : "border-line-strong bg-paper",
        )}
      >
        <Icon className="size-7 text-muted" strokeWidth={1.5} />
        <p className="mt-2 font-medium text-base">
          {isMaterial ? "Drop your material here" : "Drop the course's folder or zip here"}
        </p>
        <p className="mt-1 max-w-md text-balance text-muted text-xs">
          {isMaterial
            ? `Notes, PDFs, documents, slides, spreadsheets, web pages, books, subtitles, notebooks, code and pictures, up to ${megabytes(LIMITS.fileBytes)} each.`
            : `Up to ${megabytes(LIMITS.folderBytes)}. Your own copy is not changed, and hidden files, backups and what .dogearignore names are left out. So is what .gitignore names, except sources and the course itself.`}
        </p>
        <div className="mt-4 flex flex-wrap justify-center gap-2">
          {!isMaterial && (
            <Button onClick={() => folderInput.current?.click()}>
              <FolderOpen /> Choose a folder
            </Button>
          )}
          <Button onClick={() => fileInput.current?.click()}>
            {isMaterial ? <FolderOpen /> : <FileArchive />}
            {isMaterial ? "Choose files" : "Choose a zip"}
          </Button>
        </div>
        <input
          ref={fileInput}
          type="file"
          hidden
          multiple={isMaterial}
          accept={isMaterial ? undefined : ".zip"}
          onChange={onPick}
        />
        {!isMaterial && <input ref={folderInput} type="file" hidden {...DIRECTORY} onChange={onPick} />}
      </div>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {files.length > 0 && <PickedList {...{ kind, files, onChange }} />}
    </section>
  );
}
