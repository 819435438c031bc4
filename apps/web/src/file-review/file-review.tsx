"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { FilePlus, FolderUp, Globe } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { useCourse } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { ReadAgainCard, TooLargeCard } from "@/material/material-cards.tsx";
import { WebPageDialog } from "@/material/web-page-dialog.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Notice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import type { UploadKind } from "@/upload/picked-files.ts";
import { UploadDialog } from "@/upload/upload-dialog.tsx";
import { AmbiguousFile } from "./ambiguous-file.tsx";
import { AssignDialog } from "./assign-dialog.tsx";
import type { ReviewedFile } from "./describe-file.ts";
import { FileRow } from "./file-row.tsx";
import { ReviewSummary } from "./review-summary.tsx";

export function FileReview() {
  const { slug, lessons } = useCourse();
  // Never from the cache: a file may have changed on another page.
  const review = useTRPC().files.review.queryOptions({ slug }, { gcTime: 0 });
  const { data: files, error, refetch, isFetching } = useQuery(review);
  useRefetchOnProgress(refetch, isFetching);
  const [uploading, setUploading] = useState<UploadKind>();
  const [fetching, setFetching] = useState(false);
  const [uploaded, setUploaded] = useState(false);
  const [assigning, setAssigning] = useState<ReviewedFile>();
  const [removing, setRemoving] = useState<ReviewedFile>();
  if (!files) return <NotLoaded error={error} onRetry={refetch} />;

  const titles = new Map(lessons.map(({ id, title }) => [id, title]));
  const having = (match: ReviewedFile["match"]) => files.filter((file) => file.match === match);
  const row = (file: ReviewedFile) => (
    <FileRow
      key={file.documentId}
      {...{ file, titles }}
      onAssign={() => setAssigning(file)}
      onRemove={() => setRemoving(file)}
    />
  );
  const upload = (kind: UploadKind) => () => {
    setUploaded(false);
    setUploading(kind);
  };

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_18rem]">
      <div className="min-w-0 space-y-7">
        <ReviewSummary files={files} />
        <Group
          title="Ambiguous"
          about="Say what each one is. A lesson in doubt is never written over."
          files={having("ambiguous")}
        >
          {(file) => (
            <AmbiguousFile key={file.documentId} {...{ file, titles }} onAssign={() => setAssigning(file)} />
          )}
        </Group>
        <Group
          title="Matched"
          about="These are part of the course."
          files={having("matched").sort(inputsFirst)}
        >
          {row}
        </Group>
        <Group
          title="Unused"
          about="These are kept and exported with the course. No model is sent them."
          files={having("unused")}
        >
          {row}
        </Group>
      </div>
      <div className="space-y-4">
        <SideCard title="Bring in more">
          <p className="text-muted">
            Add documents, slides, notes or a web page, or upload the folder again after working on it
            elsewhere.
          </p>
          <div className="grid gap-2">
            <EditorButton onClick={upload("material")}>
              <FilePlus /> Add material
            </EditorButton>
            <EditorButton onClick={() => setFetching(true)}>
              <Globe /> Add a web page
            </EditorButton>
            <EditorButton onClick={upload("folder")}>
              <FolderUp /> Upload a newer copy
            </EditorButton>
          </div>
          {uploaded && <Notice tone="good">Uploaded. The list is up to date.</Notice>}
        </SideCard>
        <ReadAgainCard slug={slug} paths={files.filter((file) => file.readEarlier).map(({ path }) => path)} />
        <TooLargeCard slug={slug} />
      </div>
      {uploading && (
        <UploadDialog
          slug={slug}
          kind={uploading}
          onClose={() => setUploading(undefined)}
          onUploaded={() => setUploaded(true)}
        />
      )}
      {fetching && <WebPageDialog slug={slug} onClose={() => setFetching(false)} />}
      {assigning && <AssignDialog file={assigning} files={files} onClose={() => setAssigning(undefined)} />}
      {removing && <RemoveDialog file={removing} onClose={() => setRemoving(undefined)} />}
    </div>
  );
}

/** Material goes with the brief and the curriculum, before what is made from them. */
function inputsFirst(a: ReviewedFile, b: ReviewedFile): number {
  const isMade = ({ kind }: ReviewedFile) => !["brief", "curriculum", "source"].includes(kind);
  const isKnown = ({ kind }: ReviewedFile) => kind !== "file";
  return Number(isKnown(a)) - Number(isKnown(b)) || Number(isMade(a)) - Number(isMade(b)) || a.rank - b.rank;
}

interface GroupProps {
  title: string;
  about: string;
  files: ReviewedFile[];
  children(file: ReviewedFile): ReactNode;
}

function Group({ title, about, files, children }: GroupProps) {
  if (files.length === 0) return null;
  return (
    <section>
      <div className="mb-2 flex flex-wrap items-baseline gap-x-3">
        <h2 className="font-semibold font-serif text-lg">
          {title}{" "}
          <span className="font-normal font-sans text-muted text-sm">
            {files.length.toLocaleString("en")}
          </span>
        </h2>
        <p className="text-[13px] text-muted sm:ml-auto">{about}</p>
      </div>
      <LongList label={`${title} files`} items={files} first={50} className="card divide-y">
        {children}
      </LongList>
    </section>
  );
}

function RemoveDialog({ file, onClose }: { file: ReviewedFile; onClose(): void }) {
  const { slug, folders } = useCourse();
  const remove = useMutation(useTRPC().document.delete.mutationOptions());
  const { documentId } = file;
  return (
    <ConfirmDialog
      title={file.kind === "source" ? "Remove this material?" : "Remove this file?"}
      description={
        <span className="wrap-anywhere">
          {afterRemoving(file)}
          {folders.length > 0 && " The file also leaves the linked folder."}
        </span>
      }
      onClose={onClose}
      confirm="Remove"
      mutation={remove}
      onConfirm={() => remove.mutate({ slug, documentId }, { onSuccess: onClose })}
    />
  );
}

function afterRemoving({ kind, match, path }: ReviewedFile): string {
  if (kind === "source")
    return `Lessons no longer draw on ${path}, and a run under way is paused. Those already written stay as they are.`;
  const shown = match === "matched" ? " It is in use, and will be missing wherever it is shown." : "";
  return `${path} leaves the course and its exports, and stays in the history.${shown}`;
}
