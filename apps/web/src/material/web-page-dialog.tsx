import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useId, useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { documentPath } from "@/course/paths.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

/** Adds what is at an address as a source, and then shows what was read of it. */
export function WebPageDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const [form, router] = [useId(), useRouter()];
  const [address, setAddress] = useState("");
  const add = useMutation(useTRPC().material.addPage.mutationOptions({ trpc: { context: { alone: true } } }));
  return (
    <Dialog
      title="Add a web page"
      description="Dogear keeps a snapshot of its main content and pictures, which changes only when you fetch it again."
      onClose={() => add.isPending || onClose()}
      footer={
        <>
          <Button onClick={onClose} disabledBecause={add.isPending && "It is being fetched."}>
            Cancel
          </Button>
          <Button
            type="submit"
            form={form}
            variant="primary"
            busy={add.isPending || add.isSuccess}
            disabledBecause={!address.trim() && "Give its address first."}
          >
            Fetch
          </Button>
        </>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate(
            { slug, address },
            { onSuccess: (page) => router.push(documentPath(slug, page.documentId)) },
          );
        }}
      >
        <TextField
          label="Address"
          hint="A page or a PDF that opens without signing in."
          placeholder="https://"
          inputMode="url"
          data-autofocus
          maxLength={4096}
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
      </form>
      <ErrorNotice error={add.error} />
    </Dialog>
  );
}
