import type { Role } from "@dogear/api/roles";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { RoleField } from "@/account/account-fields.tsx";
import { ROLE_WORDS } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { FormDialog } from "@/ui/confirm-dialog.tsx";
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
  const [role, setRole] = useState<Role>(again?.role ?? "editor");
  const invite = useMutation(useTRPC().team.invite.mutationOptions());
  const mails = useMail()?.available;
  const first = mails
    ? "Dogear mails them a link, with which they choose a password."
    : "Dogear sends no mail. You get a link to pass on, with which they choose a password.";
  const before = again ? "Makes a new link. The earlier one stops working." : first;
  return (
    <FormDialog
      title={invite.data ? titleOfLink(invite.data) : "Invite someone"}
      description={
        invite.data
          ? `Whoever opens it joins as ${invite.variables.email}, ${ROLE_WORDS[role].noun}.`
          : before
      }
      onClose={onClose}
      confirm={mails ? "Mail the link" : "Make link"}
      done={invite.isSuccess}
      mutation={{ isPending: invite.isPending }}
      onSubmit={(field) => invite.mutate({ email: field("email"), role })}
    >
      {invite.data ? (
        <OneTimeLink link={invite.data} />
      ) : (
        <>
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
        </>
      )}
      <LoopbackNotice />
    </FormDialog>
  );
}
