"use client";

import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useState } from "react";
import { ROLE_WORDS, useMe } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import { formatDateTime } from "@/format/time.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { InviteDialog } from "./invite-dialog.tsx";
import { MailTrouble } from "./mail-trouble.tsx";
import { PersonRow } from "./person-row.tsx";

type Invitation = Outputs["team"]["list"]["invitations"][number];

export function PeopleScreen() {
  const me = useMe().data;
  const { data: team, error, refetch } = useQuery(useTRPC().team.list.queryOptions());
  const [inviting, setInviting] = useState<{ again?: Invitation }>();
  if (!team) return <NotLoaded error={error} onRetry={refetch} />;

  const admins = team.people.filter(({ role }) => role === "admin").length;
  return (
    <div className="space-y-8">
      <section aria-labelledby="people">
        <div className="mb-3 flex items-end justify-between gap-4">
          <div>
            <h2 id="people" className="font-semibold font-serif text-lg">
              People
            </h2>
            <p className="text-muted">Everyone here sees every course. Nobody else can sign in or sign up.</p>
          </div>
          <Button variant="primary" onClick={() => setInviting({})}>
            <UserPlus />
            Invite
          </Button>
        </div>
        <ul className="card divide-y">
          {team.people.map((person) => (
            <PersonRow
              key={person.id}
              person={person}
              isMe={person.id === me?.id}
              isLastAdmin={person.role === "admin" && admins === 1}
            />
          ))}
        </ul>
      </section>

      {team.invitations.length > 0 && (
        <section aria-labelledby="invited">
          <h2 id="invited" className="mb-3 font-semibold font-serif text-lg">
            Invited
          </h2>
          <ul className="card divide-y">
            {team.invitations.map((invitation) => (
              <InvitationRow
                key={invitation.email}
                invitation={invitation}
                onRenew={() => setInviting({ again: invitation })}
              />
            ))}
          </ul>
        </section>
      )}
      <MailTrouble />
      {inviting && <InviteDialog again={inviting.again} onClose={() => setInviting(undefined)} />}
    </div>
  );
}

function InvitationRow({ invitation, onRenew }: { invitation: Invitation; onRenew(): void }) {
  const { email, role, expiresAt, expired } = invitation;
  const withdraw = useMutation(useTRPC().team.withdraw.mutationOptions());
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-3">
      <div className="min-w-0 flex-1 max-sm:basis-full">
        <p className="truncate font-medium">{email}</p>
        <p className="text-muted text-xs">
          {ROLE_WORDS[role].label} ·{" "}
          {expired ? (
            <span className="text-warn">the link no longer works</span>
          ) : (
            `the link works until ${formatDateTime(expiresAt)}`
          )}
        </p>
      </div>
      <Button size="small" onClick={onRenew}>
        New link
      </Button>
      <Button
        size="small"
        variant="quiet"
        busy={withdraw.isPending}
        onClick={() => withdraw.mutate({ email })}
      >
        Withdraw
      </Button>
      <ErrorNotice error={withdraw.error} className="basis-full" />
    </li>
  );
}
