import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { RoleField } from "@/account/account-fields.tsx";
import { TokenList } from "@/account/token-list.tsx";
import { ROLE_WORDS } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { count } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { useMail } from "./mail-trouble.tsx";
import { LoopbackNotice, OneTimeLink, titleOfLink } from "./one-time-link.tsx";

export type Person = Outputs["team"]["list"]["people"][number];

export interface PersonDialogProps {
  person: Person;
  isMe: boolean;
  isLastAdmin: boolean;
  onClose(): void;
}

const LAST_ADMIN = "This is the only admin. Make someone else an admin first.";

function EndingLinks({ person: { links } }: { person: Person }) {
  if (links.length === 0) return null;
  return (
    <Notice tone="warn" title={`${count(links.length, "link")} that they made will stop working`}>
      <ul aria-label="Links that will stop working" className="my-1">
        {links.map(({ kind, email }) => (
          <li key={email}>
            {kind === "invitation" ? "The invitation" : "The password reset"} for {email}
          </li>
        ))}
      </ul>
      Invitations stay in the list, where an admin can make a new link.
    </Notice>
  );
}

function EndingShareLinks({ person: { shareLinks } }: { person: Person }) {
  if (shareLinks === 0) return null;
  return (
    <Notice tone="warn" title={`${count(shareLinks, "share link")} that they made will be revoked`}>
      Any editor can make new ones, with Share on a course’s page.
    </Notice>
  );
}

export function RoleDialog({ person, isMe, isLastAdmin, onClose }: PersonDialogProps) {
  const [role, setRole] = useState(person.role);
  const change = useMutation(useTRPC().team.changeRole.mutationOptions({ onSuccess: onClose }));
  const unchanged = role === person.role && "Choose another role first.";
  return (
    <ConfirmDialog
      title={`Change the role of ${person.name}`}
      description="It holds at once, and limits their API tokens too."
      onClose={onClose}
      confirm={`Make ${ROLE_WORDS[role].noun}`}
      disabledBecause={isLastAdmin ? LAST_ADMIN : unchanged}
      mutation={change}
      onConfirm={() => change.mutate({ email: person.email, role })}
    >
      <RoleField value={role} onChange={setRole} />
      {isLastAdmin && <Notice>{LAST_ADMIN}</Notice>}
      {!isLastAdmin && !unchanged && <EndingLinks person={person} />}
      {!isLastAdmin && role === "viewer" && <EndingShareLinks person={person} />}
      {isMe && !isLastAdmin && !unchanged && (
        <Notice tone="warn">This is you. Only another admin can undo it.</Notice>
      )}
    </ConfirmDialog>
  );
}

export function ResetDialog({ person, onClose }: PersonDialogProps) {
  const reset = useMutation(useTRPC().team.resetLink.mutationOptions());
  const mails = useMail()?.available;
  return (
    <ConfirmDialog
      title={reset.data ? titleOfLink(reset.data) : `Reset the password of ${person.name}`}
      description={`Whoever opens the link chooses a new password for ${person.email}, which signs them out everywhere else. Until then the old one works.`}
      onClose={onClose}
      confirm={mails ? "Mail the link" : "Make link"}
      done={reset.isSuccess}
      mutation={reset}
      onConfirm={() => reset.mutate({ email: person.email })}
    >
      {reset.data && <OneTimeLink link={reset.data} />}
      <LoopbackNotice />
    </ConfirmDialog>
  );
}

export function TokensDialog({ person: { name, email }, onClose }: PersonDialogProps) {
  const api = useTRPC().team;
  const tokens = useQuery(api.tokens.queryOptions({ email }));
  const revoke = useMutation(api.revokeToken.mutationOptions());
  return (
    <Dialog
      title={`API tokens of ${name}`}
      description="Scripts that hold one act in their name."
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      {tokens.isPending && <Loading />}
      {tokens.data && (
        <TokenList
          tokens={tokens.data}
          busy={revoke.isPending}
          onRevoke={(name) => revoke.mutate({ email, name })}
        />
      )}
      <ErrorNotice error={tokens.error ?? revoke.error} />
    </Dialog>
  );
}

export function RemoveDialog({ person, isMe, isLastAdmin, onClose }: PersonDialogProps) {
  const remove = useMutation(useTRPC().team.remove.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Remove ${person.name}`}
      description={`${person.email} is signed out at once, and their API tokens and any links they made stop working. What they wrote stays, and courses they started carry on.`}
      onClose={onClose}
      confirm="Remove"
      disabledBecause={isLastAdmin && LAST_ADMIN}
      mutation={remove}
      onConfirm={() => remove.mutate({ email: person.email })}
    >
      {isLastAdmin && <Notice>{LAST_ADMIN}</Notice>}
      {!isLastAdmin && <EndingLinks person={person} />}
      {!isLastAdmin && <EndingShareLinks person={person} />}
      {isMe && !isLastAdmin && (
        <Notice tone="warn">This is you. Only another admin can let you back in.</Notice>
      )}
    </ConfirmDialog>
  );
}
