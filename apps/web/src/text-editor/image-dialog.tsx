import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useId, useRef, useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { imageAddress } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import type { OpenDocument } from "@/document/open-document.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { IMAGE_ENDINGS } from "@/ui/local-files.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";

/** A book may have hundreds of figures, and each is a request. */
const SHOWN_AT_ONCE = 24;

interface ImageDialogProps {
  doc: OpenDocument;
  onPick(link: string, description: string): void;
  onFiles(files: File[]): void;
  onClose(): void;
}

export function ImageDialog({ doc, onPick, onFiles, onClose }: ImageDialogProps) {
  const [slug, name, files] = [useSlug(), useId(), useRef<HTMLInputElement>(null)];
  const {
    data: images,
    error,
    refetch,
  } = useQuery(useTRPC().document.images.queryOptions({ slug, documentId: doc.documentId }));
  const [{ link, description }, setChoice] = useState<{ link?: string; description: string }>({
    description: "",
  });
  const [sought, setSought] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const found = images?.filter(({ caption, source, path }) =>
    `${caption} ${source ?? path}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );

  return (
    <Dialog
      wide
      title="Add an image"
      description="Pick one of the sources' figures or of the course's images. You can also paste or drop an image into the text."
      onClose={onClose}
      footer={
        <>
          {link && (
            <TextField
              label="Description, for those who cannot see it"
              dir="auto"
              className="mb-1 basis-full"
              value={description}
              onChange={({ target }) => setChoice({ link, description: target.value })}
            />
          )}
          <Button className="mr-auto" onClick={() => files.current?.click()}>
            <Upload /> From this device
          </Button>
          <input
            ref={files}
            hidden
            multiple
            type="file"
            accept={IMAGE_ENDINGS}
            onChange={({ target }) => onFiles([...(target.files ?? [])])}
          />
          <Button
            variant="primary"
            disabledBecause={!link && "Pick an image first."}
            onClick={() => link && onPick(link, description)}
          >
            Insert
          </Button>
        </>
      }
    >
      <ErrorNotice error={error} onRetry={refetch} />
      {!images && !error && <Loading />}
      {images && images.length > 8 && (
        <TextField
          label="Find by caption or source"
          type="search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {found?.length === 0 && (
        <p role="status" className="py-6 text-center text-muted">
          {sought ? "No image matches." : "This course has no images yet, and its sources have no figures."}
        </p>
      )}
      <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        <legend className="sr-only">Images</legend>
        {found?.slice(0, shown).map((image) => (
          <label
            key={image.path}
            className="min-w-0 cursor-pointer rounded-xl border p-2 text-xs hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft"
          >
            <img
              alt=""
              loading="lazy"
              src={imageAddress(slug, doc.path, image.link)}
              className="h-28 w-full rounded-md bg-[white] object-contain"
            />
            <span className="mt-2 flex gap-1.5">
              <input
                type="radio"
                name={name}
                className="size-4 shrink-0"
                checked={link === image.link}
                onChange={() => setChoice({ link: image.link, description: image.caption })}
              />
              <span dir="auto" className="wrap-anywhere min-w-0">
                <span className="line-clamp-2 font-medium">
                  {image.caption || image.path.replace(/^.*\//, "")}
                </span>{" "}
                {image.source && (
                  <span className="line-clamp-1 text-muted">{image.source.replace(/^sources\//, "")}</span>
                )}
              </span>
            </span>
          </label>
        ))}
      </fieldset>
      {found && found.length > shown && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          Show more of {found.length.toLocaleString("en")}
        </Button>
      )}
    </Dialog>
  );
}
