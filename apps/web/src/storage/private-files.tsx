import type { Outputs } from "@dogear/api";
import { formatBytes } from "@dogear/state/bytes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useRole } from "@/account/use-me.ts";
import { Section } from "@/admin/section.tsx";
import { useTRPC } from "@/api/client.tsx";
import { count } from "@/format/words.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Notice } from "@/ui/notice.tsx";

type Withheld = Outputs["material"]["withheld"];

function useWithheld(): Withheld {
  const enabled = useRole() === "admin";
  return useQuery(useTRPC().material.withheld.queryOptions(undefined, { enabled })).data ?? [];
}

/** Tells an admin, where they first look, for as long as any private file is stored. */
export function PrivateFilesNotice() {
  const files = useWithheld();
  if (files.length === 0) return null;
  return (
    <Notice
      tone="warn"
      className="mb-5"
      title={`${count(files.length, "stored file")} may be private`}
      action={
        <ButtonLink size="small" href="/admin/storage">
          Review and purge
        </ButtonLink>
      }
    >
      Hidden files, backups and ignored files are no longer sent to a model or exported, but those that were
      taken in earlier are still in the database.
    </Notice>
  );
}

export function PrivateFiles() {
  const files = useWithheld();
  const [purging, setPurging] = useState<Withheld>();
  return (
    <>
      {files.length > 0 && (
        <Section
          title="Private files"
          intro="These were taken in earlier, and are no longer listed, sent to a model or exported. Anyone who downloaded a course's zip may have them, so change any password or key that they hold."
          action={
            <Button variant="primary" onClick={() => setPurging(files)}>
              Purge all
            </Button>
          }
        >
          <LongList label="Private files" items={files} first={20} className="card divide-y">
            {(file) => (
              <li key={`${file.slug}/${file.path}`} className="flex items-center gap-3 py-2.5 pr-2 pl-4">
                <div className="wrap-anywhere min-w-0 flex-1">
                  <p className="font-medium">{file.path}</p>
                  <p className="text-[13px] text-muted">
                    In {file.slug} · It is {file.reason} · {formatBytes(file.bytes)}
                  </p>
                </div>
                <Button
                  variant="quiet"
                  size="small"
                  aria-label={`Purge ${file.path} from ${file.slug}`}
                  onClick={() => setPurging([file])}
                >
                  Purge
                </Button>
              </li>
            )}
          </LongList>
        </Section>
      )}
      {purging && <PurgeDialog files={purging} onClose={() => setPurging(undefined)} />}
    </>
  );
}

function PurgeDialog({ files, onClose }: { files: Withheld; onClose(): void }) {
  const purge = useMutation(useTRPC().material.purge.mutationOptions());
  const what = files.length === 1 ? files[0]?.path : count(files.length, "file");
  return (
    <ConfirmDialog
      title={files.length === 1 ? "Purge this file?" : "Purge these files?"}
      description={
        <span className="wrap-anywhere">
          Deletes every stored version of {what} from the database, for good. Linked folders, earlier backups
          and exports are not touched.
        </span>
      }
      onClose={onClose}
      confirm="Purge"
      mutation={purge}
      onConfirm={() =>
        purge.mutate({ files: files.map(({ slug, path }) => ({ slug, path })) }, { onSuccess: onClose })
      }
    />
  );
}
