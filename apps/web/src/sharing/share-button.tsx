import { Link2 } from "lucide-react";
import dynamic from "next/dynamic";
import { type ComponentProps, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";

const ShareDialog = dynamic(async () => (await import("./share-dialog.tsx")).ShareDialog, { ssr: false });

export function ShareButton({ slug, ...look }: { slug: string } & ComponentProps<typeof EditorButton>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <EditorButton {...look} onClick={() => setOpen(true)}>
        <Link2 />
        <span className="max-sm:sr-only">Share</span>
      </EditorButton>
      {open && <ShareDialog slug={slug} onClose={() => setOpen(false)} />}
    </>
  );
}
