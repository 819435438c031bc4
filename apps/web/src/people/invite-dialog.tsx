import type { Role } from "@dogear/api/roles";
import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Form, RoleField } from "@/account/form.tsx";
import { ROLE_WORDS } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { useMail } from "./mail-trouble.tsx";
import { LoopbackNotice, OneTimeLink, titleOfLink } from "./one-time-link.tsx";

interface InviteDialogProps {
  /** An invitation whose link is to be replaced. */
  again?: { email: string; role: Role } | undefined;
  onClose(): void;
}

export function InviteDialog({ again, onClose }: InviteDialogProps) {
  const form = useId();
  const [role, setRole] = useState<Role>(again?.role ?? "editor");
  const invite = useMutation(useTRPC().team.invite.mutationOptions());
  const mails = useMail()?.available;
  const first = mails
    ? "Dogear mails them a link, with which they choose a password."
    : "Dogear sends no mail. You get a link to pass on, with which they choose a password.";
  const before = again ? "Makes a new link. The earlier one stops working." : first;
  return (
    <Dialog
      title={invite.data ? titleOfLink(invite.data) : "Invite someone"}
      description={
        invite.data
          ? `Whoever opens it joins as ${invite.variables.email}, ${ROLE_WORDS[role].noun}.`
          : before
      }
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{invite.data ? "Done" : "Cancel"}</Button>
          {!invite.data && (
            <Button variant="primary" type="submit" form={form} busy={invite.isPending}>
              {mails ? "Mail the link" : "Make link"}
            </Button>
          )}
        </>
      }
    >
      {invite.data ? (
        <OneTimeLink link={invite.data} />
      ) : (
        <Form id={form} onSubmit={(field) => invite.mutate({ email: field("email"), role })}>
          <TextField
            label="Email"
            name="email"
            type="email"
            autoComplete="off"
            defaultValue={again?.email}
            required
            data-autofocus
          />
          <RoleField value={role} onChange={setRole} />
          <ErrorNotice error={invite.error} />
        </Form>
      )}
      <LoopbackNotice />
    </Dialog>
  );
}
