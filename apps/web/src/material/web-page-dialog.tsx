import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { ALONE, useTRPC } from "@/api/client.tsx";
import { documentPath } from "@/course/paths.ts";
import { FormDialog } from "@/ui/confirm-dialog.tsx";
import { TextField } from "@/ui/fields.tsx";

/** Adds what is at an address as a source, and then shows what was read of it. */
export function WebPageDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const router = useRouter();
  const [address, setAddress] = useState("");
  const add = useMutation(useTRPC().material.addPage.mutationOptions({ trpc: ALONE }));
  return (
    <FormDialog
      title="Add a web page"
      description="Dogear keeps a snapshot of its main content and pictures, which changes only when you fetch it again."
      onClose={onClose}
      confirm="Fetch"
      disabledBecause={!address.trim() && "Give its address first."}
      staysBecause={add.isPending && "It is being fetched."}
      mutation={{ ...add, isPending: add.isPending || add.isSuccess }}
      onSubmit={() =>
        add.mutate(
          { slug, address },
          { onSuccess: (page) => router.push(documentPath(slug, page.documentId)) },
        )
      }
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
    </FormDialog>
  );
}
